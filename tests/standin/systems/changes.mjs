// What an effect's changes do to an actor, in both systems. Source: `applyChange` in
// client/documents/active-effect.d.mts, `overrides` in actor.d.mts, and dnd5e's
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

export function applyChanges(actor, effects) {
  const { system, flags } = actor;
  const target = { system, flags };
  actor.overrides = {};
  for (const change of effects.flatMap(({ _source: s }) => s.system.changes ?? s.changes ?? [])) {
    const value = changed(getProperty(target, change.key), change);
    if (value === undefined) continue;
    for (const data of [target, actor.overrides]) setProperty(data, change.key, value);
  }
}

function changed(current, { key, mode, type = NUMBERED_MODES[mode], value }) {
  if (key.startsWith("flags.")) return JSON.parse(value);
  if (typeof current === "number") return ON_NUMBERS[type](current, Number(value));
  if (current instanceof Set) return new Set([...current, value]);
  if (Array.isArray(current)) return [...current, value];
  if (typeof current !== "string") return undefined;
  return type === "add" && current ? `${current} + ${value}` : value;
}
