import { selfCheckPanel } from "../../ui/self-check.mjs";
import { credentials, storageKey } from "../pairing.mjs";
import { PanelWindow } from "../panel-window.mjs";
import { addSettingsMenu } from "../settings-menu.mjs";
import { characterChecks } from "./characters.mjs";
import { findings } from "./checking.mjs";
import { foundryChecks } from "./foundry.mjs";
import { mapChecks } from "./map.mjs";
import { answerProbes, socketChecks } from "./socket.mjs";

/**
 * @import { Text } from "#wire"
 * @import { Client } from "../client.mjs"
 */

const FRAME = {
  id: "companion-self-check",
  title: "COMPANION.foundry.self_check.title",
  icon: "fa-solid fa-stethoscope",
  width: 620,
};

/**
 * Tries, in the GM's own game, what the module assumes of Foundry and of the game system.
 *
 * @param {Client} client
 */
export function registerSelfCheck(client) {
  const keyAtInit = storageKey("");
  const checks = () => ({
    ...foundryChecks(client, keyAtInit),
    ...socketChecks(),
    ...characterChecks(client),
    ...mapChecks(client),
  });
  // One panel for good, so that reopening the window cannot start a second run beside the first.
  const panel = selfCheckPanel({
    run: () => findings(checks(), client.text),
    setting: () => setting(client),
    onProgress: () => window.refresh(),
  });
  const window = new PanelWindow(client, FRAME, () => panel);
  const entry = {
    name: FRAME.title,
    label: "COMPANION.foundry.self_check.menu",
    hint: "COMPANION.foundry.self_check.hint",
    icon: FRAME.icon,
    restricted: true,
  };
  addSettingsMenu("selfCheck", entry, window);
  Hooks.once("ready", answerProbes);
}

/**
 * What a bug report needs. It has no address, token, campaign or name, since it will be published.
 *
 * @param {Client} client
 * @returns {Text[]}
 */
function setting({ link }) {
  /** @param {{id: string, version: string}} installed */
  const named = ({ id, version }) => `${id} ${version}`;
  /** @param {string} [address] */
  const scheme = (address) => address?.split(":")[0] ?? "–";
  const values = {
    foundry: game.version,
    system: named(game.system),
    service: link.version ?? "–",
    modules: game.modules.filter(({ active }) => active).map(named),
    browser: navigator.userAgent,
    page: scheme(location.href),
    link: scheme(credentials()?.address),
  };
  return ["versions", "modules", "browser"].map((line) => ({
    key: `foundry.self_check.setting.${line}`,
    values,
  }));
}
