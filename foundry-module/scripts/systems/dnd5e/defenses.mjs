/** @import { Adapter } from "../adapter.mjs" */
import { defensesAmong } from "../body.mjs";
import { fixedAmount } from "../formulas.mjs";
import { count } from "../reserves.mjs";

/** @type {Adapter["defenses"]} */
export function defenses(actor, type) {
  const { attributes, traits } = actor.system;
  const wanted = [type, "ALL"];
  const types = {
    immune: traits.di?.value,
    resistant: traits.dr?.value,
    vulnerable: traits.dv?.value,
  };
  const modifier = wanted.flatMap((each) => traits.dm?.amount?.[each] || []).join(" + ");
  return {
    defenses: defensesAmong(types, wanted),
    damage_modifier: (modifier && fixedAmount(modifier, actor.getRollData())) || undefined,
    damage_threshold: count(attributes.hp.dt) || undefined,
  };
}
