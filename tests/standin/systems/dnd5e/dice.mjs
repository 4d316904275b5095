// Source: BasicRoll.build in dice/basic-roll.mjs. Every roll goes as if its dialog were skipped.
import { D20Roll } from "./d20.mjs";

const capitalized = (name) => name.charAt(0).toUpperCase() + name.slice(1);

export async function build(config, { buildConfig, d20 = true, create = true, ...data } = {}) {
  const [dialog, message] = [{ configure: false }, { create, data }];
  config.hookNames = [...config.hookNames, ""];
  const names = config.hookNames.map(capitalized);
  for (const name of names) {
    if (Hooks.call(`dnd5e.preRoll${name}`, config, dialog, message) === false) return [];
    if (Hooks.call(`dnd5e.preRoll${name}V2`, config, dialog, message) === false) return [];
  }

  const rolls = config.rolls.map((roll, index) => {
    buildConfig?.(roll);
    for (const name of names)
      Hooks.callAll(`dnd5e.postBuild${name}RollConfig`, config, roll, index);
    return d20 ? D20Roll.fromConfig(roll, config) : new Roll(roll.parts.join(" + "), roll.data);
  });
  for (const name of names) {
    const hook = `dnd5e.post${name}RollConfiguration`;
    if (Hooks.call(hook, rolls, config, dialog, message) === false) return [];
  }

  if (config.evaluate === false) return rolls;
  for (const roll of rolls) await (message.create ? roll.toMessage(message.data) : roll.evaluate());
  return rolls;
}
