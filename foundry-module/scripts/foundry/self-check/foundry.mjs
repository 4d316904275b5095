import { inPlay } from "../../ui/subjects.mjs";
import { describeDays } from "../calendar.mjs";
import { cardData } from "../cards.mjs";
import { describeConnection } from "../connection-window.mjs";
import { storageKey } from "../pairing.mjs";
import { tryChatBox } from "./chat-box.mjs";
import { confirm, shared, Untried } from "./checking.mjs";
import { createScratch } from "./scratch.mjs";

/**
 * @import { Client } from "../client.mjs"
 * @import { Checks } from "./checking.mjs"
 */

/** Advantage, a die that mastery raised from 3 to 8, and a penalty. */
const ROLL = {
  label: { key: "foundry.name" },
  dice: [
    { faces: 20, natural: 3, value: 8, kept: true },
    { faces: 20, natural: 6, value: 6, kept: false },
  ],
  modifiers: [{ cause: { key: "cause.resting" }, value: -4 }],
  total: 4,
  dc: null,
  success: null,
};

/**
 * What is assumed of Foundry itself.
 *
 * @param {Client} client
 * @param {string} keyAtInit The storage key as it was worked out during `init`.
 * @returns {Checks}
 */
export function foundryChecks(client, keyAtInit) {
  const id = foundry.utils.randomID();
  const card = shared(() => postCard(client, id));
  const drawn = shared(async () => (await card()).renderHTML());
  return {
    service() {
      const { state } = describeConnection(client);
      if (state === "unpaired") throw new Untried("COMPANION.foundry.self_check.unpaired");
      confirm(state, "connected");
    },
    wording: () => confirm(game.i18n.has("COMPANION.foundry.name")),
    identity: () => confirm(keyAtInit === storageKey("")),
    calendar() {
      const { day_seconds, midnight } = describeDays();
      confirm(day_seconds > 0 && Number.isInteger(day_seconds) && Number.isInteger(midnight));
    },
    card_id: async () => confirm((await card()).id === id),
    card_markup: async () => confirm(Boolean((await drawn()).querySelector(".companion details"))),
    card_text: async () => confirm((await drawn()).querySelectorAll(".inline-roll").length, 0),
    async speech() {
      const message = await card();
      let found = false;
      const hook = Hooks.on("renderChatMessageHTML", (shown, element) => {
        found ||= shown === message && Boolean(element.querySelector(".message-content"));
      });
      await message.renderHTML().finally(() => Hooks.off("renderChatMessageHTML", hook));
      confirm(found);
    },
    chat_box: tryChatBox,
    async dice() {
      const [roll] = (await card()).rolls;
      const shown = roll.dice[0].results.map((/** @type {any} */ { result }) => result);
      confirm({ total: roll.total, shown }, { total: 4, shown: [3, 6] });
    },
    light: () => confirm(document.querySelector(".companion-indicator")?.checkVisibility()),
    controls() {
      requireRests(client);
      confirm("companionRest" in (ui.controls?.controls.tokens?.tools ?? {}));
    },
    hud: () => tryHud(client),
  };
}

/**
 * @param {Client} client
 * @param {string} id
 */
function postCard({ text }, id) {
  const said = { key: "foundry.self_check.card", values: { name: "[[1d20]]" } };
  /** @type {any} */
  const outcome = { id, reports: [{ text: said, details: [], rolls: [ROLL] }] };
  const data = cardData(outcome, text);
  const rolls = data.rolls.map((roll) => JSON.stringify(roll));
  return createScratch("ChatMessage", { ...data, rolls }, { keepId: true });
}

/** @param {Client} client */
function requireRests({ link }) {
  if (!inPlay(link.view, "rests")) throw new Untried("COMPANION.foundry.self_check.no_rests");
}

/** @param {Client} client */
async function tryHud(client) {
  requireRests(client);
  const { adapter } = client;
  const layer = canvas.tokens;
  const token = layer?.placeables.find(({ actor }) => actor && adapter.isCharacter(actor));
  if (!layer?.hud || !token) throw new Untried("COMPANION.foundry.self_check.no_token");
  // @ts-expect-error The published types lack `bind`, which Foundry 14's have.
  await layer.hud.bind(token);
  const found = Boolean(layer.hud.element.querySelector(".companion-hud-rest"));
  await layer.hud.close();
  confirm(found);
}
