import { partAt } from "../../systems/paths.mjs";
import { lacking } from "../../systems/wrap.mjs";

/**
 * @import { Advice } from "../../ui/advice.mjs"
 * @import { Client } from "../client.mjs"
 */

/** @param {Client} client */
const gapsInPlay = ({ snapshots, link }) =>
  [...snapshots.gaps].filter(([character]) => character in link.view.characters);

/**
 * The fields and the methods that this release of the system was expected to have, and has not.
 *
 * @param {Client} client
 */
export function notFound(client) {
  const missing = gapsInPlay(client).flatMap(([, gap]) => gap.missing);
  const paths = [...new Set([...missing, ...client.guard.missing])].sort();
  return { paths, names: [...lacking].sort() };
}

/**
 * What the adapter could not read or cannot write, on the actors that are in play.
 *
 * @param {Client} client
 * @returns {Advice[]}
 */
export function aboutSheets(client) {
  const { paths, names } = notFound(client);
  const uncounted = gapsInPlay(client)
    .filter(([, { uncounted }]) => uncounted.length)
    .map(([character, { name, uncounted: bonuses }]) => ({
      key: `uncounted ${character} ${bonuses}`,
      title: { key: "foundry.advice.uncounted.title", values: { name } },
      body: { key: "foundry.advice.uncounted.body", values: { bonuses } },
    }));

  const { title: system, version } = game.system;
  const parts = [...new Set(paths.map(partAt))].map((part) => ({
    key: `foundry.advice.paths.part.${part}`,
  }));
  const moved = {
    key: `paths ${version} ${paths}`,
    title: { key: "foundry.advice.paths.title" },
    body: { key: "foundry.advice.paths.body", values: { system, version, parts } },
  };
  const dropped = {
    key: `lacking ${version} ${names}`,
    title: { key: "foundry.advice.lacking.title" },
    body: { key: "foundry.advice.lacking.body", values: { system, version } },
  };
  return [...(paths.length ? [moved] : []), ...(names.length ? [dropped] : []), ...uncounted];
}
