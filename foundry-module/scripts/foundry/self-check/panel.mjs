import { selfCheckPanel } from "../../ui/self-check.mjs";
import { notFound } from "../advice/sheets.mjs";
import { credentials } from "../pairing.mjs";
import { characterChecks } from "./characters.mjs";
import { findings } from "./checking.mjs";
import { foundryChecks } from "./foundry.mjs";
import { mapChecks } from "./map.mjs";
import { socketChecks } from "./socket.mjs";

/**
 * @import { Text } from "#wire"
 * @import { Client } from "../client.mjs"
 */

/**
 * @param {Client} client
 * @param {string} keyAtInit What `storageKey` gave during `init`.
 * @param {() => void} onProgress
 */
export function selfCheck(client, keyAtInit, onProgress) {
  const checks = () => ({
    ...foundryChecks(client, keyAtInit),
    ...socketChecks(),
    ...characterChecks(client),
    ...mapChecks(client),
  });
  return selfCheckPanel({
    run: () => findings(checks(), client.text),
    setting: () => setting(client),
    onProgress,
  });
}

/**
 * What a bug report needs. It has no address, token, campaign or name, since it will be published.
 *
 * @param {Client} client
 * @returns {Text[]}
 */
function setting(client) {
  const { link } = client;
  const gone = Object.values(notFound(client)).flat();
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
    gone,
  };
  return ["versions", "modules", "browser", ...(gone.length ? ["not_found"] : [])].map((line) => ({
    key: `foundry.self_check.setting.${line}`,
    values,
  }));
}
