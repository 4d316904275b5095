import { randomId } from "../../link/ids.mjs";
import { SOCKET } from "../channel.mjs";
import { confirm, shared, Untried } from "./checking.mjs";

/** @import { Checks } from "./checking.mjs" */

/** Every client answers a probe, and says what it saw. Call it once the socket is open. */
export function answerProbes() {
  /** @type {unknown} */
  let overheard;
  game.socket.on(SOCKET, (message, sender) => {
    if (message?.kind === "decoy") overheard = message.id;
    if (message?.kind !== "probe") return;
    const { id } = message;
    const echo = { kind: "echo", id, sender, overheard: overheard === id };
    game.socket.emit(SOCKET, echo, { recipients: [sender ?? message.asker] });
  });
}

/** @returns {Checks} */
export function socketChecks() {
  const echo = shared(probe);
  return {
    sender: async () => confirm((await echo()).sender === game.user.id),
    recipients: async () => confirm((await echo()).overheard, false),
  };
}

/** Sends a decoy that nobody else should get, and then asks the others whether they did. */
async function probe() {
  const others = game.users.filter((user) => user.active && !user.isSelf).map(({ id }) => id);
  if (!others.length) throw new Untried("COMPANION.foundry.self_check.alone");
  const [id, asker] = [randomId(), game.user.id];
  /** @type {PromiseWithResolvers<{sender?: string, overheard: boolean}>} */
  const { promise, resolve } = Promise.withResolvers();
  /** @param {any} message */
  const listener = (message) => message?.kind === "echo" && message.id === id && resolve(message);
  game.socket.on(SOCKET, listener);
  game.socket.emit(SOCKET, { kind: "decoy", id }, { recipients: [asker] });
  game.socket.emit(SOCKET, { kind: "probe", id, asker }, { recipients: others });
  return promise.finally(() => game.socket.off(SOCKET, listener));
}
