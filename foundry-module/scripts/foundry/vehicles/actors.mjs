import { count } from "../../systems/reserves.mjs";
import { overwritten, overwrittenBy } from "./adoption.mjs";
import { linkTokens, tokensOfOne } from "./linking.mjs";
import { disguiseOf, renaming } from "./naming.mjs";
import { resizing, tokensOf } from "./token-size.mjs";

/**
 * @import { VehicleAdapter } from "../../systems/vehicles.mjs"
 * @import { Design, VehicleSheet } from "#wire"
 * @import { Adoptable, Start } from "../../ui/vehicles/host.mjs"
 * @import { Client } from "../client.mjs"
 */

export const VEHICLE_SHEET = "companion.VehicleSheet";

/**
 * The figures last written to an actor, as JSON. Only an actor that has them is followed.
 *
 * @param {Actor} actor
 */
export const writtenFigures = (actor) => actor.getFlag("companion", "figures");

/**
 * The update that gives an actor the service's figures, and lets players open its sheet or not.
 *
 * @param {VehicleAdapter} adapter
 * @param {Pick<VehicleSheet, "design" | "score" | "immune_to" | "hidden" | "token_name">} vehicle
 * @param {Actor} [actor]
 */
export function figuresUpdate(adapter, vehicle, actor) {
  const { design, score, immune_to } = vehicle;
  const { size, terrain, ac, speed, damage_threshold } = design;
  const figures = { size, terrain, ac, speed, score, immune_to, damage_threshold };
  const { NONE, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  // While it is hidden, a flag keeps what its players could do, so that showing it gives that back.
  const kept = /** @type {any} */ (actor?.flags)?.companion?.ownership;
  const shown = Math.max(LIMITED, actor?.ownership.default || kept || NONE);
  // Foundry's sidebar lists a Limited actor under its real name.
  const hidden = vehicle.hidden || (Boolean(vehicle.token_name) && shown === LIMITED);
  // A token has no ownership to change, so hiding it is no reason to give it figures of its own.
  const noted = actor?.isToken ? JSON.parse(writtenFigures(actor) ?? "{}").hidden : hidden;
  return {
    ...adapter.figures(figures),
    ...(!actor?.isToken && {
      "ownership.default": hidden ? NONE : shown,
      "flags.companion.ownership": hidden ? shown : NONE,
    }),
    "flags.companion.figures": JSON.stringify({ ...figures, hidden: noted }),
  };
}

/**
 * Makes a vehicle with a new actor, or with the one named. The service is asked first, so that a
 * refusal leaves the world as it was.
 *
 * @param {Client} client
 * @param {Design} design
 * @param {Start} start
 * @param {string} [uuid]
 */
export async function createVehicle({ link, adapter: { vehicles } }, design, start, uuid) {
  const found = uuid ? fromUuidSync(uuid) : null;
  const adopted = found instanceof Actor ? found : undefined;
  const _id = foundry.utils.randomID();
  const vehicle = adopted?.uuid ?? `Actor.${_id}`;

  const { supply_aboard } = start;
  const figures = await link.send("vehicle.preview", { ...design, vehicle, supply_aboard });
  const linked = adopted ? await linkTokens(adopted) : [];
  const read = adopted && disguiseOf(adopted);
  const seen = (read?.token_source !== "active_scene" && read?.last_seen) || read;
  const disguise = {
    hidden: start.hidden || Boolean(seen?.hidden),
    token_name: seen && seen.token_name !== design.name ? seen.token_name : null,
  };
  const renamed = renaming(adopted, design.name);
  const had = adopted && vehicles.hitPoints(adopted);
  const hp = had && had.hp < had.max ? count(had.hp, design.hp) : design.hp;
  /** @type {any} */
  const data = {
    ...vehicles.creation.data,
    ...figuresUpdate(vehicles, { ...figures, ...disguise, design }, adopted),
    ...renamed.update,
    "system.attributes.hp.value": hp,
    [vehicles.maxHpPath]: design.hp,
    "prototypeToken.actorLink": true,
    "flags.core.sheetClass": VEHICLE_SHEET,
  };
  const names = renamed.tokens.flatMap((token) => overwritten(token, ["name"]));
  const actor_was = overwrittenBy(adopted, data, [...linked, ...names]);
  // One that was a vehicle before must not be followed until it has its new hit points.
  if (adopted && writtenFigures(adopted)) await adopted.unsetFlag("companion", "figures");
  await link.send("vehicle.create", {
    ...design,
    ...start,
    ...disguise,
    vehicle,
    token_hidden: seen?.hidden,
    hp_now: hp,
    has_actor: true,
    actor_was,
  });
  try {
    for (const token of renamed.tokens) await token.update({ name: design.name });
    const options = { ...vehicles.creation.options, keepId: true };
    const written = adopted
      ? resizing(adopted, tokensOf(adopted), () => adopted.update(data, { diff: false }))
      : Actor.implementation.create({ ...data, _id, type: vehicles.type }, options);
    if (!(await written)) throw new Error(game.i18n.localize("COMPANION.foundry.effect.cancelled"));
  } catch (error) {
    await link.send("vehicle.remove", { vehicle });
    throw error;
  }
  return vehicle;
}

/**
 * The system's own vehicles, and any of ours that were taken out of play.
 *
 * @param {Client} client
 * @returns {Adoptable[]}
 */
export function adoptableActors(client) {
  if (!game.user.isGM) return [];
  const { link, adapter } = client;
  const { vehicles } = adapter;
  return game.actors
    .filter((actor) => actor.type === vehicles.type && !(actor.uuid in link.view.vehicles))
    .filter((actor) => vehicles.native || actor.getFlag("core", "sheetClass") === VEHICLE_SHEET)
    .map((actor) => {
      const placed = tokensOfOne(actor).find(({ actorLink }) => !actorLink);
      const [own, name] = [placed?.actor ?? actor, placed?.name || actor.name];
      const { design, claims } = vehicles.read(own);
      const immune_to = typesAgainst(client, own, "immune");
      return { id: actor.uuid, design: { ...design, name, immune_to }, claims };
    });
}

/**
 * The types of damage against which an actor has this defense.
 *
 * @param {Client} client
 * @param {Actor} actor
 * @param {import("../../systems/body.mjs").Defense} defense
 */
export function typesAgainst({ link, adapter }, actor, defense) {
  const types = link.view.campaign.catalogue?.damage_types ?? [];
  return types.filter((type) => adapter.defenses(actor, type).defenses?.includes(defense));
}
