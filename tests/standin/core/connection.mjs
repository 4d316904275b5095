// The stand-in's own line to its server. Nothing here is visible to a module.
const handlers = {};
let socket;

export function onFrame(type, handler) {
  handlers[type] = handler;
}

export function send(frame) {
  socket.send(JSON.stringify(frame));
}

/** Resolves with the world. Later frames wait for `resume`, when there is a game to apply them to. */
export function connect() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
  const handle = (frame) => handlers[frame.type](frame);
  let waiting = [];
  const resume = () => {
    waiting.forEach(handle);
    waiting = null;
  };
  return new Promise((resolve) => {
    socket.addEventListener("message", (event) => {
      const frame = JSON.parse(event.data);
      if (frame.type === "world") resolve({ data: frame, resume });
      else if (waiting) waiting.push(frame);
      else handle(frame);
    });
  });
}
