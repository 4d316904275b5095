// Source: data/actor/npc.mjs, for an NPC with no class items or spellcasting level.
import { fillIn } from "../records.mjs";
import { prepareSlots } from "./character.mjs";

export function prepareNPC({ system }) {
  const legendary = { max: 0, spent: 0 };
  system.resources = fillIn(
    { legact: system.resources.legact, legres: system.resources.legres },
    { legact: legendary, legres: legendary },
  );
  for (const resource of Object.values(system.resources)) {
    Object.assign(resource, { lr: true, value: Math.max(0, resource.max - resource.spent) });
  }

  const { hd, hp } = fillIn(system.attributes, { hd: { spent: 0 }, hp: { formula: "" } });
  const [, max = 0, denomination = 8] = hp.formula.match(/(\d*)d(\d+)/) ?? [];
  Object.assign(hd, { max: Number(max), denomination: Number(denomination) });
  hd.value = Math.max(0, hd.max - hd.spent);
  hp.effectiveMax = Math.max((hp.max ?? 0) + (hp.tempmax ?? 0), 0);
  prepareSlots(system.spells, []);
}
