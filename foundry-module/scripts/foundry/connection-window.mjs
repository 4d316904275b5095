import { html, nothing } from "lit-html";
import { connectionPanel, statusText } from "../ui/connection.mjs";
import { actionButton } from "../ui/pieces/button.mjs";
import { credentials, pair, pairedService, unpair } from "./pairing.mjs";
import { PanelWindow } from "./panel-window.mjs";
import { openWebPage } from "./web-page.mjs";
import { explain } from "./wording.mjs";

/**
 * @import { Text } from "#wire"
 * @import { Context } from "../ui/context.mjs"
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
  function bringIn() {
    details.close();
    Hooks.callAll("companion.bringIn");
  }

  /** @type {typeof pair} A world that has been paired before has had its party brought in. */
  async function pairAndBringIn(address, code) {
    const isFirst = !pairedService().address;
    await pair(address, code);
    if (isFirst) bringIn();
  }

  /** @type {PanelWindow} */
  const details = new PanelWindow(client, FRAME, () => {
    const address = credentials()?.address ?? pairedService().address;
    const panel = connectionPanel(game.user.isGM ? { address, pair: pairAndBringIn, unpair } : {});
    return (context) => {
      const { state, why: reason } = describeConnection(client);
      const status = { state: state === "unpaired" ? state : context.status.state, reason };
      const online = context.isGm && status.state === "online";
      return html`${panel({ ...context, status })}${online ? gmButtons(context, bringIn) : nothing}`;
    };
  });
  client.sync.addEventListener("change", () => details.refresh());
  return details;
}

/**
 * @param {Context} context
 * @param {() => void} bringIn
 */
function gmButtons(context, bringIn) {
  return html`<div class="cp-actions">
    ${actionButton(context, { key: "arrival", label: context.t("arrival.title"), run: bringIn })}
    ${actionButton(context, {
      key: "web",
      label: context.text({ key: "foundry.connection.web" }),
      run: () => openWebPage(context),
    })}
  </div>`;
}
