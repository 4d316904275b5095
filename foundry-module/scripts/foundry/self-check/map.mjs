import { readScene } from "../driving/scene.mjs";
import { centerOf, slide } from "../driving/tokens.mjs";
import { REST_SITE } from "../rests/rest-site.mjs";
import { VEHICLE_SHEET } from "../vehicles/actors.mjs";
import { confirm, shared } from "./checking.mjs";
import { createScratch, isScratch } from "./scratch.mjs";

/**
 * @import { Adapter } from "../../systems/adapter.mjs"
 * @import { VehicleAdapter } from "../../systems/vehicles.mjs"
 * @import { Client } from "../client.mjs"
 * @import { Checks } from "./checking.mjs"
 */

const SQUARE = 100;
const FIGURES = /** @type {const} */ ({ size: "large", terrain: "land", ac: 17, speed: 40 });

/**
 * What is assumed of vehicles, tokens and regions.
 *
 * @param {Client} client
 * @returns {Checks}
 */
export function mapChecks({ adapter }) {
  const vehicle = shared(() => createVehicle(adapter.vehicles));
  const scene = shared(() => createScratch("Scene", { active: false, navigation: false }));
  /** @type {(kind: string, data: object) => Promise<any>} */
  const place = async (kind, data) =>
    (await (await scene()).createEmbeddedDocuments(kind, [data]))[0];
  const token = shared(async () => {
    const { id: actorId, name } = await vehicle();
    return place("Token", { name, actorId, actorLink: true, x: 10 * SQUARE, y: 10 * SQUARE });
  });

  return {
    async vehicle_figures() {
      const { size, terrain, ac, speed, hp } = adapter.vehicles.read(await vehicle()).design;
      confirm({ size, terrain, ac, speed, hp }, { ...FIGURES, hp: 30 });
    },
    async vehicle_sheet() {
      confirm(`companion.${(await vehicle()).sheet.constructor.name}`, VEHICLE_SHEET);
    },
    card_damage: async () => tryCardDamage(adapter, await vehicle()),
    async scene() {
      const { grid, tokens } = readScene((await token()).parent, adapter);
      confirm([grid.size > 0, ...tokens.map(({ ac }) => ac)], [true, FIGURES.ac]);
    },
    async move_cancelled() {
      const moved = await token();
      const veto = Hooks.on("preMoveToken", (moving) => moving !== moved);
      confirm(await slideEast(moved).finally(() => Hooks.off("preMoveToken", veto)), 0);
    },
    move: async () => confirm(await slideEast(await token()), SQUARE),
    async rest_site() {
      const shapes = [{ type: "rectangle", x: 0, y: 0, width: SQUARE, height: SQUARE }];
      const behaviors = [{ type: REST_SITE }];
      const region = await place("Region", { name: REST_SITE, shapes, behaviors });
      const [{ sheet }] = region.behaviors;
      await sheet.render({ force: true });
      const found = Boolean(sheet.element.querySelector('select[name="system.site"]'));
      await sheet.close();
      confirm(found);
    },
  };
}

/** @param {VehicleAdapter} vehicles */
function createVehicle({ type, creation, figures, maxHpPath }) {
  const data = {
    ...creation.data,
    ...figures({ ...FIGURES, score: 14, immune_to: [] }),
    type,
    "system.attributes.hp.value": 30,
    [maxHpPath]: 30,
    "flags.core.sheetClass": VEHICLE_SHEET,
  };
  return createScratch("Actor", data, creation.options);
}

/** @type {number[] | undefined} Attacks on scratch vehicles. The hook stays until a reload. */
let attacks;

/**
 * Damage lands on a vehicle, and a system that can tell an attack offers it to the armor first.
 *
 * @param {Adapter} adapter
 * @param {Actor} vehicle
 */
async function tryCardDamage({ trial, vehicles }, vehicle) {
  if (!attacks) {
    vehicles.interceptAttacks?.((actor, amount) => {
      if (isScratch(actor)) attacks?.push(amount);
      return false;
    });
  }
  attacks = [];
  await trial.applyCardDamage(vehicle, 3);
  confirm(
    { hp: vehicles.hitPoints(vehicle).hp, attacks },
    { hp: 27, attacks: vehicles.interceptAttacks ? [3] : [] },
  );
}

/**
 * @param {TokenDocument} token
 * @returns {Promise<number>} How far it went.
 */
async function slideEast(token) {
  const [x, y] = centerOf(token);
  await slide(token, [[x + SQUARE, y]]);
  return centerOf(token)[0] - x;
}
