import { statusText } from "../ui/wording.mjs";
import { credentials, pairedService } from "./pairing.mjs";
import { PanelWindow } from "./panel-window.mjs";
import { explain } from "./wording.mjs";

/**
 * @import { Text } from "#wire"
 * @import { Client } from "./client.mjs"
 */

const FRAME = {
  id: "companion-connection",
  title: "COMPANION.foundry.connection.title",
  icon: "fa-solid fa-link",
  width: 440,
};

/**
 * The link's status, and what it cannot know: a GM is connected only once the world is in step.
 *
 * @param {Client} client
 * @returns {{state: string, why: Text}}
 */
export function describeConnection({ link, sync, text }) {
  const { status, view } = link;
  if (game.user.isGM && pairedService().campaign && !credentials()) {
    const key = status.state === "online" ? "foundry.why.through_gm" : "foundry.why.other_browser";
    return { state: "unpaired", why: { key } };
  }
  if (status.state !== "online") return { state: status.state, why: statusText(status) };
  if (view.campaign.foundry?.paused) return { state: "paused", why: view.campaign.foundry.paused };
  if (sync.fault) {
    const values = { reason: explain(text, sync.fault) };
    return { state: "stalled", why: { key: "foundry.why.stalled", values } };
  }
  if (game.user.isGM && !sync.synced) {
    return { state: "syncing", why: { key: "foundry.why.syncing" } };
  }
  return { state: "connected", why: statusText(status) };
}

/** @param {Client} client */
export function connectionWindow(client) {
  /** @type {PanelWindow} */
  const details = new PanelWindow(client, FRAME, ({ connectionDetails }) =>
    connectionDetails(client, () => details.close()),
  );
  client.sync.addEventListener("change", () => details.refresh());
  return details;
}
