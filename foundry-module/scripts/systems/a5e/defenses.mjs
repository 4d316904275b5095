/** @import { Adapter } from "../adapter.mjs" */
import { defensesAmong } from "../body.mjs";

/** @type {Adapter["defenses"]} */
export function defenses({ system: { traits } }, type) {
  const types = {
    immune: traits.damageImmunities,
    resistant: traits.damageResistances,
    vulnerable: traits.damageVulnerabilities,
  };
  return { defenses: defensesAmong(types, [type]) };
}
