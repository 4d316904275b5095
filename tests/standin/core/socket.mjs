// Source: socketlib's src/socketlib.js. A listener gets (payload, senderId); server.py delivers.
import { onFrame, send } from "./connection.mjs";
import { onlyKeys, provide, strict, unmodelled } from "./strict.mjs";

let listeners = [];

const socket = strict("game.socket", {
  connected: true,
  on(event, listener) {
    if (!event.startsWith("module.")) unmodelled(`the socket event "${event}"`);
    listeners.push({ event, listener });
  },
  off(event, listener) {
    listeners = listeners.filter((entry) => entry.event !== event || entry.listener !== listener);
  },
  emit(event, payload, options = {}) {
    onlyKeys("the options of game.socket.emit", options, ["recipients"]);
    send({ type: "emit", event, payload, recipients: options.recipients });
  },
});

onFrame("emit", ({ event, payload, senderId }) => {
  for (const entry of listeners) if (entry.event === event) entry.listener(payload, senderId);
});

provide("game", { socket });
