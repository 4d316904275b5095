/** @import { Text } from "#wire" */
/** @import { LiveActor, LiveItem } from "../adapter.mjs" */
/** @import { NativeFigures, VehicleAdapter } from "../vehicles.mjs" */

import { inGold } from "../purse.mjs";
import { count } from "../reserves.mjs";
import { MOVEMENTS, NATIVE_SIZES, sharedFigures, sizeOf } from "../vehicles.mjs";
import { isRations } from "./reserves.mjs";

const TOOLS = ["engineering_toolkit", "hacking_tools"];
const MOST_WEAPONS = 50;
/** An item does not say, so the form starts with as many as a cannon has. */
const SPARE_SHOTS = 20;
const KM_IN_A_MILE = 1.609344;
const SPEEDS = "system.attributes.movement.speeds";

/** @type {VehicleAdapter} */
export const vehicles = {
  type: "vehicle",
  native: true,
  creation: { data: {}, options: {} },
  maxHpPath: "system.attributes.hp.max",
  maps: [SPEEDS],
  hitPoints: ({ system: { attributes } }) => ({
    hp: attributes.hp.value,
    max: attributes.hp.effectiveMax,
  }),
  figures: (figures, actor) => ({
    ...speedAndArmor(figures, actor),
    "system.attributes.hp.dt": figures.damage_threshold || null,
    "system.details.type": figures.terrain,
    // dnd5e has no Titanic.
    "system.traits.size": NATIVE_SIZES[figures.size === "titanic" ? "gargantuan" : figures.size],
    "system.traits.di.value": figures.immune_to,
  }),
  read,
  addTools,
  interceptAttacks,
  unblock(drives) {
    Hooks.on("dnd5e.determineOccupiedGridSpaceBlocking", (_space, token, _options, found) => {
      if (found.size && drives(token.document)) found.clear();
    });
  },
  cargoItem,
  contentsOf: ({ system }) => system.allContainedItems ?? [],
  copiesOf: (item) => item.constructor.createWithContents([item]),
  people: ({ system: { crew, passengers } }) => [
    ...individuals(crew.value).map((uuid) => /** @type {[string, "crew"]} */ ([uuid, "crew"])),
    ...individuals(passengers.value).map(
      (uuid) => /** @type {[string, "passenger"]} */ ([uuid, "passenger"]),
    ),
  ],
};

/** @param {string[]} uuids One that is listed many times stands for unnamed hands. */
const individuals = (uuids) =>
  uuids.filter((each) => uuids.indexOf(each) === uuids.lastIndexOf(each));

/** @type {VehicleAdapter["cargoItem"]} */
function cargoItem(item) {
  const { system, parent } = item;
  if (system.quantity === undefined) return undefined;
  const { value, units = "lb" } = system.weight ?? {};
  const container = system.container && parent?.items.get(system.container);
  const weightless = [...(container?.system.properties ?? [])].includes("weightlessContents");
  return {
    pounds: value && !weightless ? dnd5e.utils.convertWeight(value, units, "lb") : 0,
    rations: isRations(item),
  };
}

/** @type {VehicleAdapter["interceptAttacks"]} */
function interceptAttacks(take) {
  Hooks.on("dnd5e.preApplyDamage", (actor, amount, _updates, { originatingMessage }) => {
    const attack = amount > 0 && originatingMessage?.getAssociatedActivity()?.type === "attack";
    return !(attack && take(actor, amount));
  });
}

/**
 * Version 6 moved both. There may be no actor yet to look at, so this goes by the number.
 *
 * @param {NativeFigures} figures
 * @param {LiveActor} [actor]
 */
function speedAndArmor(figures, actor) {
  const units = actor?.system.attributes.movement.units || "ft";
  const speed = Number(dnd5e.utils.convertLength(figures.speed, "ft", units).toFixed(3));
  const moved = Number.parseInt(game.system.version, 10) >= 6;
  const speeds = moved ? SPEEDS : "system.attributes.movement";
  const armor = moved
    ? { "system.attributes.ac.override": figures.ac }
    : { "system.attributes.ac.calc": "flat", "system.attributes.ac.flat": figures.ac };
  const shared = sharedFigures({ ...figures, speed }, (way) => `${speeds}.${way}`, actor);
  return { ...shared, ...armor, "system.attributes.movement.units": units };
}

/** @param {LiveActor} actor */
function read({ system, items }) {
  const { ac, hp, movement, capacity, travel, price } = system.attributes;
  /** @type {keyof MOVEMENTS} */
  const terrain = system.details.type in MOVEMENTS ? system.details.type : "air";
  const speeds = movement.speeds ?? movement;
  const fastest = Math.max(...Object.values(MOVEMENTS).map((way) => Number(speeds[way]) || 0));
  const speed = Number(speeds[MOVEMENTS[terrain]]) || fastest;
  const mph = Number(travel.speeds[terrain]) / (travel.units === "kph" ? KM_IN_A_MILE : 1);
  const creatures = !system.passengers.max && capacity.creature;
  const { value: weight, units } = capacity.cargo;
  /** @type {Text[]} */
  const claims = [];
  if (creatures) claims.push({ key: "ui.vehicle.adopt.creatures", values: { creatures } });
  const pounds = weight > 0 && count(dnd5e.utils.convertWeight(weight, units, "lb"));
  const passengers = system.passengers.max;
  const weapons = items.contents.flatMap(siegeWeapon);
  const design = {
    terrain,
    size: sizeOf(system.traits.size),
    ac: ac.override ?? (ac.flat || ac.value),
    hp: hp.max || undefined,
    speed: speed ? Math.round(dnd5e.utils.convertLength(speed, movement.units, "ft")) : undefined,
    journey_speed: Number(mph.toFixed(2)) || undefined,
    crew: system.crew.max || undefined,
    damage_threshold: count(hp.dt),
    weapons: weapons.length ? weapons : undefined,
    cost: inGold(price.value, price.denomination) || undefined,
    capacity: { ...(pounds && { pounds }), ...(Number.isInteger(passengers) && { passengers }) },
  };
  const stated = Object.entries(design).filter(([, figure]) => figure !== undefined);
  return { design: Object.fromEntries(stated), claims };
}

/** @param {LiveItem} item Other weapons are cargo. */
function siegeWeapon({ name, type, system: { damage, range, quantity, ...system } }) {
  if (type !== "weapon" || system.type?.value !== "siege") return [];
  const { number, denomination, bonus, types } = damage.base;
  if (!(number && denomination && range.value)) return [];
  /** @param {number} length */
  const feet = (length) => Math.round(dnd5e.utils.convertLength(length, range.units, "ft"));
  return Array.from({ length: count(quantity, MOST_WEAPONS) }, () => ({
    name,
    damage: `${number}d${denomination}${Number(bonus) ? `${Number(bonus) > 0 ? "+" : ""}${Number(bonus)}` : ""}`,
    damage_type: [...types][0] ?? "bludgeoning",
    range: feet(range.value),
    long_range: range.long ? feet(range.long) : null,
    ammunition: SPARE_SHOTS,
  }));
}

/**
 * Adds the tools of mechanics and hackers.
 *
 * A sheet shows only what is in `tools`, whose ids must name an item, though it need not exist.
 * With none found, the list of proficiencies takes the label from `toolProficiencies`.
 */
function addTools() {
  for (const tool of TOOLS) {
    CONFIG.DND5E.tools[tool] = { ability: "int", id: "companionToolkit" };
    CONFIG.DND5E.toolProficiencies[tool] = `COMPANION.foundry.tool.${tool}`;
  }
}
