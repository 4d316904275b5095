import { lacking } from "../../systems/wrap.mjs";

/**
 * @import { Advice } from "../../ui/advice.mjs"
 * @import { Client } from "../client.mjs"
 */

/**
 * What the adapter could not read or cannot write, on the actors that are in play.
 *
 * @param {Client} client
 * @returns {Advice[]}
 */
export function aboutSheets({ snapshots, guard, link }) {
  const gaps = [...snapshots.gaps].filter(([character]) => character in link.view.characters);
  const missing = gaps.flatMap(([, gap]) => gap.missing);
  const paths = [...new Set([...missing, ...guard.missing])].sort();
  const uncounted = gaps
    .filter(([, { uncounted }]) => uncounted.length)
    .map(([character, { name, uncounted: bonuses }]) => ({
      key: `uncounted ${character} ${bonuses}`,
      title: { key: "foundry.advice.uncounted.title", values: { name } },
      body: { key: "foundry.advice.uncounted.body", values: { bonuses } },
    }));

  const { title: system, version } = game.system;
  const moved = {
    key: `paths ${version} ${paths}`,
    title: { key: "foundry.advice.paths.title" },
    body: { key: "foundry.advice.paths.body", values: { system, version, paths } },
  };
  const names = [...lacking].sort();
  const dropped = {
    key: `lacking ${version} ${names}`,
    title: { key: "foundry.advice.lacking.title" },
    body: { key: "foundry.advice.lacking.body", values: { system, version, names } },
  };
  return [...(paths.length ? [moved] : []), ...(names.length ? [dropped] : []), ...uncounted];
}
