import { html, nothing } from "lit-html";
import { connectionPanel } from "../ui/connection.mjs";
import { actionButton } from "../ui/pieces/button.mjs";
import { describeConnection } from "./connection-window.mjs";
import { credentials, pair, pairedService, unpair } from "./pairing.mjs";
import { openWebPage } from "./web-page.mjs";

/**
 * @import { Context, Panel } from "../ui/context.mjs"
 * @import { Client } from "./client.mjs"
 */

/**
 * What the connection window shows.
 *
 * @param {Client} client
 * @param {() => unknown} close
 * @returns {Panel}
 */
export function connectionDetails(client, close) {
  const isInStep = () => describeConnection(client).state === "connected" && !client.lease.paused;

  function bringIn() {
    close();
    Hooks.callAll("companion.bringIn");
  }

  /** @type {typeof pair} A world that has been paired before has had its party brought in. */
  async function pairAndBringIn(address, code) {
    const isFirst = !pairedService().address;
    await pair(address, code);
    if (!isFirst) return;
    client.sync.addEventListener("change", bringInOnceInStep);
    bringInOnceInStep();
  }

  /** Until then the campaign may turn out to be another world's, and so may its party. */
  function bringInOnceInStep() {
    if (!isInStep()) return;
    client.sync.removeEventListener("change", bringInOnceInStep);
    bringIn();
  }

  /** The world is unpaired even if the service cannot be told to forget this browser. */
  async function revokeAndUnpair() {
    const id = credentials()?.token_id;
    if (id) await client.link.sendOnce("access.revoke", { id }).catch(() => {});
    await unpair();
  }

  const address = credentials()?.address ?? pairedService().address;
  const options = game.user.isGM ? { address, pair: pairAndBringIn, unpair: revokeAndUnpair } : {};
  return (context) => {
    const light = describeConnection(client);
    const online = context.isGm && context.status.state === "online" && light.state !== "unpaired";
    return html`${connectionPanel(context, light, options)}${online ? gmButtons(context, isInStep() ? bringIn : null) : nothing}`;
  };
}

/**
 * @param {Context} context
 * @param {(() => void) | null} bringIn
 */
function gmButtons(context, bringIn) {
  return html`<div class="cp-actions">
    ${bringIn ? actionButton(context, { key: "arrival", label: context.t("arrival.title"), run: bringIn }) : nothing}
    ${actionButton(context, {
      key: "web",
      label: context.text({ key: "foundry.connection.web" }),
      run: () => openWebPage(context),
    })}
  </div>`;
}
