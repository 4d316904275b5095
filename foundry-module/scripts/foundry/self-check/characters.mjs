import { TEMP_HP_PATH } from "../../systems/body.mjs";
import { inPlay } from "../../ui/subjects.mjs";
import { applySheetEffect } from "../sheet-effect.mjs";
import { SHEET_TABS } from "../sheet-tab.mjs";
import { confirm, shared, Untried } from "./checking.mjs";
import { nativeChecks } from "./native.mjs";
import { createScratch } from "./scratch.mjs";

/**
 * @import { Adapter, Sheet, SheetChange } from "../../systems/adapter.mjs"
 * @import { Client } from "../client.mjs"
 * @import { Checks } from "./checking.mjs"
 */

/**
 * What is assumed of the game system's characters.
 *
 * @param {Client} client
 * @returns {Checks}
 */
export function characterChecks({ adapter, link }) {
  const { trial } = adapter;
  const character = shared(() => createScratch("Actor", trial.character, trial.options));

  /**
   * Makes a change as the outbox would, and confirms it by reading the sheet afresh.
   *
   * @param {(sheet: Sheet) => SheetChange} changeTo
   * @param {(sheet: Sheet) => unknown} read
   * @param {unknown} wanted
   */
  async function roundTrip(changeTo, read, wanted) {
    const actor = await character();
    const change = { kind: "sheet", character: actor.uuid, ...changeTo(adapter.snapshot(actor)) };
    await applySheetEffect(adapter, { id: foundry.utils.randomID(), seq: 0, change });
    confirm(read(adapter.snapshot(actor)), wanted);
  }

  return {
    batch: async () => tryBatch(await character()),
    paths: async () => confirm(adapter.missingPaths(await character()), []),
    reserves: () =>
      roundTrip(
        ({ hit_dice, pools }) => ({
          hp: 2,
          temp_hp: 3,
          hit_dice: oneMore(hit_dice),
          pools: oneMore(pools),
        }),
        ({ hp, hit_dice, pools }) => ({
          hp: [hp.value, hp.temp],
          hit_dice: hit_dice.map(({ value }) => value),
          pools: pools.filter(({ max }) => max === 2).map(({ value }) => value),
        }),
        { hp: [7, 3], hit_dice: [1], pools: [1, 1] },
      ),
    scores: () =>
      roundTrip(
        () => ({ abilities: { int: 1 }, skills: { stealth: 1 } }),
        ({ abilities, skills }) => ({ int: abilities.int, stealth: skills.stealth }),
        { int: 11, stealth: 1 },
      ),
    languages: () =>
      roundTrip(
        () => ({ languages: { elvish: 1 }, copper: 200 }),
        ({ languages, gold }) => ({ elvish: languages.includes("elvish"), gold }),
        { elvish: true, gold: 2 },
      ),
    async rest_hooks() {
      const actor = await character();
      const { worldTime } = game.time;
      let heard = 0;
      /** @type {any} */
      const hook = `${game.system.id}.restCompleted`;
      const listener = Hooks.on(hook, () => void heard++);
      const change = { kind: "sheet", character: actor.uuid, periods: { short: 1 } };
      await applySheetEffect(adapter, { id: foundry.utils.randomID(), seq: 0, change }).finally(
        () => Hooks.off(hook, listener),
      );
      // A further write, so that any change of time that a listener asked for has arrived.
      await actor.update({ "flags.companion.rested": true });
      confirm(
        { heard, hours: Math.floor((game.time.worldTime - worldTime) / 3600) },
        { heard: 1, hours: 0 },
      );
    },
    stored: async () => tryEffect(adapter, await character()),
    async added_skills() {
      const { skills } = (await character()).system;
      confirm(
        trial.skills().filter((key) => !(key in skills)),
        [],
      );
    },
    in_play() {
      for (const actor of game.actors.filter(({ uuid }) => uuid in link.view.characters)) {
        confirm(adapter.snapshot(actor).hp.max >= 0);
      }
    },
    async tabs() {
      const { sheet } = await character();
      await sheet.render({ force: true });
      const found = sheet.element.querySelectorAll(".companion").length;
      await sheet.close();
      confirm(found, SHEET_TABS.filter(({ subject }) => inPlay(link.view, subject)).length);
    },
    tab_tooltips: async () => tryTooltips(await character()),
    ...nativeChecks(adapter, character),
  };
}

/** @param {{key: string}[]} stocks */
const oneMore = (stocks) => Object.fromEntries(stocks.map(({ key }) => [key, 1]));

/**
 * What an effect gives can be told from what is stored.
 *
 * @param {Adapter} adapter
 * @param {any} actor
 */
async function tryEffect(adapter, actor) {
  const before = adapter.snapshot(actor).hp.temp;
  const changes = ["system.abilities.str.value", TEMP_HP_PATH, adapter.trial.naturePath].map(
    (key) => ({ key, type: "add", value: "1" }),
  );
  const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [
    { name: actor.name, system: { changes } },
  ]);
  const { ability_bonuses, hp, skills, stored_skills } = adapter.snapshot(actor);
  await effect.delete();
  confirm([ability_bonuses.str, hp.temp, skills.nature, stored_skills?.nature], [1, before, 1, 0]);
}

/**
 * The tabs are only icons, so their tooltips are their names.
 *
 * @param {any} actor
 */
async function tryTooltips({ sheet }) {
  await sheet.render({ force: true });
  const wanted = [];
  const found = [];
  for (const { id, label } of SHEET_TABS) {
    const name = game.i18n.localize(label);
    const selector = `nav [data-tab="${id}"], nav [aria-label="${CSS.escape(name)}"]`;
    const tab = sheet.element.querySelector(selector);
    if (!tab) continue;
    game.tooltip.activate(tab);
    wanted.push(name);
    found.push(game.tooltip.tooltip.textContent);
    game.tooltip.deactivate();
  }
  await sheet.close();
  if (!wanted.length) throw new Untried("COMPANION.ui.self_check.no_tabs");
  confirm(found, wanted);
}

/**
 * A batch has landed when it resolves, and cancelling one part cancels all.
 *
 * @param {any} actor
 */
async function tryBatch(actor) {
  const [item] = actor.items;
  /** @param {number} round */
  async function write(round) {
    const flag = { "flags.companion.round": round };
    // @ts-expect-error `modifyBatch` is new in Foundry 14.
    await foundry.documents.modifyBatch([
      {
        action: "update",
        documentName: "Item",
        updates: [{ _id: item.id, ...flag }],
        parent: actor,
      },
      { action: "update", documentName: "Actor", updates: [{ _id: actor.id, ...flag }] },
    ]);
    return [item, actor].map((each) => each.getFlag("companion", "round"));
  }
  confirm(await write(1), [1, 1]);
  const veto = Hooks.on("preUpdateActor", (updated) => updated !== actor);
  confirm(await write(2).finally(() => Hooks.off("preUpdateActor", veto)), [1, 1]);
}
