// Source: initiateRest and _rest in documents/actor/actor.mjs, under the modern rules, and rest in
// data/actor/group.mjs with `autoRest`. The dialog only confirms, and no chat card is posted.
export async function initiateRest(actor, given) {
  if (!game.user.isGM && !game.settings.get("dnd5e", "allowRests") && !given.request) {
    ui.notifications.warn("DND5E.REST.Warning.OnlyByRequest");
    return;
  }
  const type = CONFIG.DND5E.restTypes[given.type];
  const config = { dialog: true, newDay: type.newDay === true, ...given };
  const pre = { short: "dnd5e.preShortRest", long: "dnd5e.preLongRest" }[config.type];
  if (Hooks.call(pre, actor, config) === false) return;
  const { DialogV2 } = foundry.applications.api;
  if (config.dialog && !(await DialogV2.confirm({ window: { title: type.label } }))) return;
  if (Hooks.call(`dnd5e.${config.type}Rest`, actor, config) === false) return;

  if (actor.type === "group") {
    for (const member of actor.system.creatures) {
      await member.initiateRest({ ...config, dialog: false });
    }
    return;
  }

  const updateData = actorRecovery(actor.system, config, type);
  const result = { type: config.type, updateData, updateItems: [] };
  for (const item of actor.items.filter(isAwake)) {
    result.updateItems.push(await itemRecovery(item, config, type));
  }
  if (Hooks.call("dnd5e.preRestCompleted", actor, result, config) === false) return result;
  await actor.update(result.updateData, { isRest: true });
  await actor.updateEmbeddedDocuments("Item", result.updateItems, { isRest: true });
  Hooks.callAll("dnd5e.restCompleted", actor, result, config);
  return result;
}

const isAwake = (holder) =>
  !("isHidden" in holder && holder.isHidden) && holder.dependentOrigin?.active !== false;

function actorRecovery({ attributes, resources, spells }, config, type) {
  const update = {};
  if (type.recoverHitPoints) {
    update["system.attributes.hp"] = { value: attributes.hp.max, temp: 0, tempmax: 0 };
    update["system.attributes.exhaustion"] = Math.max(
      0,
      attributes.exhaustion + type.exhaustionDelta,
    );
  }
  for (const [key, { sr, lr, max, spent }] of Object.entries(resources)) {
    // An NPC's `_preUpdate` turns the value into what is spent.
    const full = spent === undefined ? { value: max } : { spent: 0 };
    if (config.type === "short" ? sr : lr) update[`system.resources.${key}`] = full;
  }
  for (const [key, slot] of Object.entries(spells)) {
    if (type.recoverSpellSlotTypes.has(slot.type))
      update[`system.spells.${key}.value`] = slot.max ?? 0;
  }
  return update;
}

async function itemRecovery(item, config, type) {
  const update = { _id: item.id };
  if (item.type === "class" && type.recoverHitDice) update["system.hd.spent"] = 0;
  const periods = [...(config.newDay ? ["day", "dawn", "dusk"] : []), ...type.recoverPeriods];
  const holders = [
    ["system", item.system],
    ...[...(item.system.activities ?? [])]
      .filter(isAwake)
      .map((each) => [`system.activities.${each.id}`, each]),
  ];
  for (const [path, { uses }] of holders) {
    const [recovery] = periods.flatMap(
      (p) => uses?.recovery.filter(({ period }) => period === p) ?? [],
    );
    if (recovery) update[`${path}.uses.spent`] = await spentAfter(recovery, uses, item);
  }
  return update;
}

async function spentAfter({ type, formula }, { spent, max }, item) {
  if (type !== "formula") return type === "loseAll" ? max : 0;
  const { total } = await new Roll(formula, item.getRollData()).evaluate();
  return Math.min(Math.max(spent - total, 0), max);
}

/** Source: data/chat-message/fields/activations-field.mjs. An activity's `visibility` is left out. */
export const ActivationsField = {
  getActivations: (actor, periods) =>
    actor.items.contents.flatMap(({ id, system: { activities = [] } }) =>
      [...activities]
        .filter((each) => periods.includes(each.activation?.type) && isAwake(each))
        .map((activity) => `.Item.${id}.Activity.${activity.id}`),
    ),
};
