import { inPlay } from "../../ui/subjects.mjs";

/**
 * @import { Advice } from "../../ui/advice.mjs"
 * @import { Client } from "../client.mjs"
 */

/** Modules that also take over the rest buttons. */
const RIVALS = ["rest-recovery", "ionrift-respite"];

/**
 * @param {Client} client
 * @returns {Advice[]}
 */
export function aboutPackages({ link }) {
  return [
    ...aboutVersions(game.modules.get("companion")?.version, link.version),
    ...(inPlay(link.view, "rests") ? aboutRivals() : []),
  ];
}

/**
 * @param {string | undefined} module
 * @param {string | null} service
 * @returns {Advice[]}
 */
function aboutVersions(module, service) {
  if (!module || !service || module === service) return [];
  const older = foundry.utils.isNewerVersion(service, module) ? "module" : "service";
  return [
    {
      key: `versions ${module} ${service}`,
      title: { key: `foundry.advice.update_${older}.title` },
      body: { key: `foundry.advice.update_${older}.body`, values: { module, service } },
    },
  ];
}

/** @returns {Advice[]} */
function aboutRivals() {
  return game.modules
    .filter(({ id, active }) => active && RIVALS.includes(id))
    .map(({ id, title: name }) => ({
      key: `rival ${id}`,
      title: { key: "foundry.advice.rival.title", values: { name } },
      body: { key: "foundry.advice.rival.body", values: { name } },
    }));
}
