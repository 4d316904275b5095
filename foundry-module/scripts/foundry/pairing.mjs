import { pair as redeem } from "../link/pairing.mjs";

/**
 * A token stays in the GM's browser, beside the address that issued it. Players can read world
 * settings and assistants can write them, so the world's copy of the address only fills in a form.
 *
 * @typedef {{address: string, campaign: string, token: string, token_id?: string}} Credentials
 */

/**
 * Browser storage is shared by every world and user at one address.
 *
 * @param {string} name
 */
export function storageKey(name) {
  return `companion.${name}.${game.world.id}.${game.userId}`;
}

/** @param {() => void} onChange Called when any GM, in any tab, pairs or unpairs. */
export function registerPairing(onChange) {
  game.settings.register("companion", "service", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange,
  });
  Hooks.on("companion.paired", onChange);
  window.addEventListener("storage", ({ key }) => {
    if (key === storageKey("credentials")) onChange();
  });
}

/** The service that this world is paired with. Its fields are empty if there is none. */
export function pairedService() {
  const { address = "", campaign = "" } = game.settings.get("companion", "service");
  return { address, campaign };
}

/** @returns {Credentials | null} This browser's credentials for the world's campaign. */
export function credentials() {
  const stored = JSON.parse(localStorage.getItem(storageKey("credentials")) ?? "null");
  return stored?.campaign === pairedService().campaign ? stored : null;
}

/**
 * @param {string} typedAddress
 * @param {string} code
 */
export async function pair(typedAddress, code) {
  // A world that has been unpaired still knows which campaign it was played with.
  const { last } = game.settings.get("companion", "service");
  const played = last || game.settings.get("companion", "progress").campaign;
  const current = pairedService().campaign || played || undefined;
  const pairing = redeem(typedAddress, code, game.user.id, current).catch(async (error) => {
    if (error.code !== "auth.other_campaign" || !(await agreesToMove(error.text.values)))
      throw error;
    return redeem(typedAddress, code, game.user.id);
  });
  const { address, campaign, token, token_id } = await pairing;
  const kept = { address, campaign, token, token_id };
  localStorage.setItem(storageKey("credentials"), JSON.stringify(kept));
  await game.settings.set("companion", "service", { address, campaign });
  Hooks.callAll("companion.paired"); // The setting is silent if only the token is new.
}

/** @param {{name: string}} other */
function agreesToMove(other) {
  const found = game.i18n.format("COMPANION.refusal.auth.other_campaign", other);
  const question = `${found} ${game.i18n.localize("COMPANION.foundry.connection.move")}`;
  return foundry.applications.api.DialogV2.confirm({
    window: { title: "COMPANION.foundry.connection.title" },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
  });
}

export async function unpair() {
  localStorage.removeItem(storageKey("credentials"));
  const { address, campaign: last } = pairedService();
  await game.settings.set("companion", "service", { address, campaign: "", last });
}
