// Source: Actor5e#allApplicableEffects in documents/actor/actor.mjs, documents/active-effect.mjs and
// data/fields/formula-field.mjs. Changes to data that the stand-in lacks are passed over.
const { getProperty, setProperty } = foundry.utils;

const NUMBERED_MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const ON_NUMBERS = {
  add: (current, value) => current + value,
  multiply: (current, value) => current * value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_, value) => value,
};

export function applyActiveEffects(actor) {
  const carried = actor.items
    .filter((item) => !item.areEffectsSuppressed)
    .flatMap((item) => item.effects.filter((effect) => effect.transfer));
  const active = [...actor.effects, ...carried].filter((effect) => effect.active);
  actor.statuses = new Set(active.flatMap((effect) => effect.statuses));
  for (const { _source } of active) {
    for (const change of _source.system.changes ?? _source.changes ?? []) apply(actor, change);
  }
}

function apply({ system, flags }, { key, mode, type = NUMBERED_MODES[mode], value }) {
  const target = { system, flags };
  const current = getProperty(target, key);
  if (key.startsWith("flags.")) setProperty(target, key, JSON.parse(value));
  else if (typeof current === "number") {
    setProperty(target, key, ON_NUMBERS[type](current, Number(value)));
  } else if (typeof current === "string") {
    setProperty(target, key, type === "add" && current ? `${current} + ${value}` : value);
  }
}
