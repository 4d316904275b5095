// Source: managers/RestManager.js and HitDiceManager.getUpdateData, for a rest in a haven.
import { fixedTotal } from "../records.mjs";

export const GENERIC_RESOURCES = ["primary", "secondary", "tertiary", "quaternary"];

const SHORT = ["shortRest", "recharge", "round", "turn", "minute", "hour"];
const LONG = [...SHORT, "longRest", "day"];

/** The system's dialog, which is a Svelte component, has more to it than this. */
export async function askRest(actor) {
  const restType = await foundry.applications.api.DialogV2.wait({
    window: { title: game.i18n.format("A5E.rest.configurationPrompt", { name: actor.name }) },
    content: "<p>Resting in a Haven?</p>",
    buttons: ["short", "long"].map((action) => ({ action, label: `A5E.rest.${action}` })),
  });
  return restType && { restType };
}

export async function restoreResources(actor, rest) {
  const long = rest.restType === "long";
  const periods = long ? LONG : SHORT;
  const system = { ...poolRecovery(actor, long, periods), ...(long && bodyRecovery(actor)) };
  const items = actor.items.map((item) => itemRecovery(actor, item, periods));
  if (long) recoverHitDice(actor, system, items);
  await actor.update({ system: foundry.utils.expandObject(system) });
  await actor.updateEmbeddedDocuments("Item", items);
  Hooks.callAll("a5e.restCompleted", new RestManager(actor, rest), rest);
}

function bodyRecovery({
  system: {
    attributes: { hp, fatigue, strife },
  },
}) {
  return {
    "attributes.hp": { bonus: 0, value: hp.max - hp.bonus, temp: 0 },
    "attributes.fatigue": Math.max(fatigue - 1, 0),
    "attributes.strife": Math.max(strife - 1, 0),
  };
}

function poolRecovery(actor, long, periods) {
  const { attributes, resources, spellResources } = actor.system;
  const flags = actor.flags.a5e ?? {};
  const update = {};
  for (const [slug, { per, max }] of Object.entries(resources)) {
    if (!periods.includes(per) || !max) continue;
    const path = GENERIC_RESOURCES.includes(slug) ? `${slug}.value` : `classResources.${slug}`;
    update[`resources.${path}`] = fixedTotal(max, actor.getRollData());
  }
  if (attributes.exertion.recoverOnRest)
    update["attributes.exertion.current"] = attributes.exertion.max;
  if (long || (flags.restoreSpellPointsOnShortRest ?? true)) {
    update["spellResources.points.current"] = spellResources.points.max;
  }
  if (long || flags.restoreSpellSlotsOnShortRest) {
    for (const [level, { max }] of Object.entries(spellResources.slots)) {
      update[`spellResources.slots.${level}.current`] = max;
    }
  }
  return update;
}

function itemRecovery(actor, item, periods) {
  const update = { _id: item.id };
  const actions = Object.entries(item.system.actions ?? {});
  const holders = [
    ["system", item.system],
    ...actions.map(([id, a]) => [`system.actions.${id}`, a]),
  ];
  for (const [path, { uses }] of holders) {
    if (!periods.includes(uses?.per) || !uses.max) continue;
    update[`${path}.uses.value`] = fixedTotal(uses.max, actor.getRollData(item));
  }
  return update;
}

function recoverHitDice(actor, system, items) {
  const automated = actor.type === "character" && actor.classAutomationFlags.hitDice;
  const stocks = automated
    ? Object.values(actor.classes).map(({ id, hitDice }) => ({ id, ...hitDice }))
    : Object.entries(actor.system.attributes.hitDice).map(([die, dice]) => ({
        size: die.slice(1),
        ...dice,
      }));
  let left = Math.max(Math.floor(stocks.reduce((sum, { total }) => sum + total, 0) / 2), 1);
  for (const { id, size, current, total } of stocks.sort((a, b) => b.size - a.size)) {
    const regained = Math.min(total - current, left);
    left -= regained;
    if (id)
      items.find(({ _id }) => _id === id)["system.hp.hitDiceUsed"] = total - current - regained;
    else system[`attributes.hitDice.d${size}.current`] = current + regained;
  }
}

/** Only what other modules can see of it: the first argument of `a5e.restCompleted`. */
export class RestManager {
  constructor(_actor, { restType }) {
    this.restTypes = restType === "long" ? LONG : SHORT;
  }
}
