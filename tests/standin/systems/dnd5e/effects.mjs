// Source: Actor5e#allApplicableEffects in documents/actor/actor.mjs.
import { applyChanges } from "../changes.mjs";

export function applyActiveEffects(actor) {
  const carried = actor.items
    .filter((item) => !item.areEffectsSuppressed)
    .flatMap((item) => item.effects.filter((effect) => effect.transfer));
  const active = [...actor.effects, ...carried].filter((effect) => effect.active);
  actor.statuses = new Set(active.flatMap((effect) => effect.statuses));
  applyChanges(actor, active);
}
