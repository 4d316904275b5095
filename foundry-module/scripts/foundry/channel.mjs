/** @import { Channel } from "../link/channel.mjs" */

export const SOCKET = "module.companion";

/**
 * Foundry's module socket, as the relay's channel. Make it once: Foundry's listeners stay for good.
 *
 * @param {(message: any) => Promise<void>} beforeEach Awaited before it is delivered. Order is kept.
 * @returns {Channel}
 */
export function openChannel(beforeEach) {
  /** @type {Set<Parameters<Channel["listen"]>[0]>} */
  const listeners = new Set();
  /** @type {Set<() => void>} */
  const watchers = new Set();
  let delivered = Promise.resolve();

  // Foundry's server names the sender. Nothing in the message is believed about who sent it.
  game.socket.on(SOCKET, (message, senderId) => {
    if (typeof senderId !== "string") return;
    delivered = delivered
      .then(() => beforeEach(message))
      .then(() => {
        for (const listener of listeners) listener(message, senderId);
      })
      .catch(reportError);
  });
  Hooks.on("userConnected", () => {
    for (const watcher of watchers) watcher();
  });

  return {
    send(message, recipients) {
      // An empty list must never be taken to mean everyone.
      if (recipients.length) game.socket.emit(SOCKET, message, { recipients });
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    users: () =>
      game.users.filter((user) => user.active).map(({ id, isGM }) => ({ id, isGm: isGM })),
    watch(watcher) {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },
  };
}
