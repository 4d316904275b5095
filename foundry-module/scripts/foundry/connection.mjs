import { DirectTransport } from "../link/direct.mjs";
import { Relay } from "../link/relay.mjs";
import { RelayedTransport } from "../link/relayed.mjs";
import { openChannel } from "./channel.mjs";
import { credentials, pairedService, registerPairing } from "./pairing.mjs";
import { registerProgress } from "./progress.mjs";

/**
 * @import { Channel } from "../link/channel.mjs"
 * @import { Client } from "./client.mjs"
 */

/**
 * Keeps the link on the right route: a paired GM's goes to the service, and any other through one.
 *
 * @param {Client} client
 */
export function registerConnection(client) {
  const { link, sync } = client;
  /** @type {Channel | undefined} */
  let channel;
  /** @type {Relay | undefined} */
  let relay;
  /** @type {string | undefined} */
  let route;

  function connect() {
    if (!channel) return;
    const { campaign } = pairedService();
    const own = game.user.isGM ? credentials() : null;
    const wanted = JSON.stringify([campaign, own]);
    if (wanted === route) return;
    route = wanted;

    relay?.close();
    relay = undefined;
    if (own) {
      const direct = new DirectTransport(own);
      relay = new Relay(direct, channel);
      link.use(direct);
    } else {
      link.use(campaign ? new RelayedTransport(channel) : null);
    }
  }

  registerPairing(connect);
  registerProgress();
  Hooks.once("ready", () => {
    // A tab that is being served must not hold its answers back for a pass that awaits them.
    channel = openChannel(async (message) => relay && client.prepare(message?.command));
    if (game.user.isGM) sync.start();
    connect();
    window.addEventListener("pagehide", () => relay?.close());
  });
}
