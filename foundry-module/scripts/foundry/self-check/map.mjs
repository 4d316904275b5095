import { readScene } from "../driving/scene.mjs";
import { BELOW, centerOf, slide } from "../driving/tokens.mjs";
import { REST_SITE } from "../rests/rest-site.mjs";
import { VEHICLE_SHEET } from "../vehicles/actors.mjs";
import { confirm, shared, Untried } from "./checking.mjs";
import { createScratch, isScratch } from "./scratch.mjs";

/**
 * @import { Adapter } from "../../systems/adapter.mjs"
 * @import { VehicleAdapter } from "../../systems/vehicles.mjs"
 * @import { Client } from "../client.mjs"
 * @import { Checks } from "./checking.mjs"
 */

const SQUARE = 100;
const WALL_X = 18 * SQUARE;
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

  // Foundry judges walls, and draws tokens, only on the scene that is in view.
  const inView = shared(async () => {
    const { scene: before, ready } = canvas;
    if (!ready) throw new Untried("COMPANION.foundry.self_check.no_map");
    await place("Wall", { c: [WALL_X, 0, WALL_X, 20 * SQUARE] });
    const spot = { name: (await scene()).name, x: WALL_X - 3 * SQUARE, y: 10 * SQUARE };
    const pair = [await place("Token", spot), await place("Token", { ...spot, sort: BELOW })];
    await (await scene()).view();
    try {
      canvas.tokens?.objects?.sortChildren();
      const [driver, hull] = pair.map(({ object }) => canvas.tokens?.placeables.indexOf(object));
      return { onTop: Number(driver) > Number(hull), dragged: await dragEast(pair[1]) };
    } finally {
      await before?.view();
    }
  });

  return {
    async vehicle_figures() {
      const { size, terrain, ac, speed, hp } = adapter.vehicles.read(await vehicle()).design;
      confirm({ size, terrain, ac, speed, hp }, { ...FIGURES, hp: 30 });
    },
    async vehicle_sheet() {
      confirm(`companion.${(await vehicle()).sheet.constructor.name}`, VEHICLE_SHEET);
    },
    async token_size() {
      const { width, height } = (await vehicle()).prototypeToken;
      confirm([width, height], [2, 2]);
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
    wall: async () => confirm((await inView()).dragged, ["dragging", WALL_X - SQUARE]),
    driver_on_top: async () => confirm((await inView()).onTop),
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
    ...figures({ ...FIGURES, score: 14, immune_to: [], damage_threshold: 0 }),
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
 * Damage lands on a vehicle, and the system offers it to the armor first.
 *
 * @param {Adapter} adapter
 * @param {Actor} vehicle
 */
async function tryCardDamage({ trial, vehicles }, vehicle) {
  if (!attacks) {
    vehicles.interceptAttacks((actor, amount) => {
      if (isScratch(actor)) attacks?.push(amount);
      return false;
    });
  }
  attacks = [];
  await trial.applyCardDamage(vehicle, 3);
  confirm({ hp: vehicles.hitPoints(vehicle).hp, attacks }, { hp: 27, attacks: [3] });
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

/**
 * @param {TokenDocument} token
 * @returns {Promise<unknown>} The method and the end of the path, as driving would be given them.
 */
async function dragEast(token) {
  let seen;
  const veto = Hooks.on("preMoveToken", (moving, { method, passed, pending }) => {
    if (moving === token) seen = [method, [...passed.waypoints, ...pending.waypoints].at(-1)?.x];
    return moving !== token;
  });
  const moved = token.move({ x: WALL_X + SQUARE }, { method: "dragging" });
  await moved.finally(() => Hooks.off("preMoveToken", veto));
  return seen;
}
