// Source: `onUpdateHP` in data/actor/templates/attributes.mjs, and `challengeConcentration` in
// documents/actor/actor.mjs.

export function challengeConcentration(actor, { dnd5e: before, isRest }) {
  if (isRest || actor.type !== "character" || !actor.statuses.has("concentrating")) return;
  const { value, temp, effectiveMax } = actor.system.attributes.hp;
  const lostTemp = before.hp.temp - temp;
  const lost = before.hp.value - value + lostTemp;
  if (lost > 0 && (lostTemp > 0 || value < effectiveMax)) {
    ChatMessage.create({ content: `Concentration DC ${Math.max(10, Math.floor(lost / 2))}` });
  }
}
