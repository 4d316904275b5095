import { merged } from "../../ui/pieces/edits.mjs";
import { appearanceOf } from "../appearance.mjs";
import { characterOf } from "../characters.mjs";
import { stateOf } from "./adoption.mjs";
import { lastSeen } from "./naming.mjs";
import { tokensOf } from "./token-size.mjs";

/**
 * @import { NativeFigures, VehicleAdapter } from "../../systems/vehicles.mjs"
 * @import { VehicleSheet } from "#wire"
 * @import { Adoptable } from "../../ui/vehicles/host.mjs"
 * @import { Client } from "../client.mjs"
 */

export const VEHICLE_SHEET = "companion.VehicleSheet";

/**
 * The figures last written to an actor, as JSON. Only an actor that has them is followed.
 *
 * @param {Actor} actor
 */
export const writtenFigures = (actor) => actor.getFlag("companion", "figures");

/** @param {Actor} [actor] */
export const lastFigures = (actor) => JSON.parse((actor && writtenFigures(actor)) ?? "{}");

/**
 * The update that gives an actor the service's figures, and lets players open its sheet or not.
 *
 * @param {VehicleAdapter} adapter
 * @param {Pick<VehicleSheet, "design" | "score" | "immune_to" | "hidden" | "token_name">} vehicle
 * @param {Actor} [actor]
 * @param {NativeFigures} [before] What it was last given. Of these it is sent only what has changed.
 */
export function figuresUpdate(adapter, vehicle, actor, before) {
  const { design, score, immune_to } = vehicle;
  const { size, terrain, ac, speed, damage_threshold } = design;
  const figures = { size, terrain, ac, speed, score, immune_to, damage_threshold };
  const all = adapter.figures(figures, actor);
  const last = before && adapter.figures(before, actor);
  const was = lastFigures(actor);
  const { update, displaced } =
    actor && last ? replacing(last, all, actor, was.displaced) : { update: all };
  const { NONE, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  // While it is hidden, a flag keeps what its players could do, so that showing it gives that back.
  const kept = /** @type {any} */ (actor?.flags)?.companion?.ownership;
  const chosen = actor?.ownership.default || (was.hidden ? (kept ?? LIMITED) : NONE);
  const shown = before ? chosen : Math.max(LIMITED, chosen);
  // Foundry's sidebar lists a Limited actor under its real name.
  const hidden = vehicle.hidden || (Boolean(vehicle.token_name) && shown === LIMITED);
  // A token has no ownership to change, so hiding it is no reason to give it figures of its own.
  const now = { hidden, disguised: (hidden && !vehicle.hidden) || undefined };
  const noted = actor?.isToken ? { hidden: was.hidden, disguised: was.disguised } : now;
  return {
    ...update,
    ...(!actor?.isToken &&
      (!before || hidden !== was.hidden) && {
        "ownership.default": hidden ? NONE : shown,
        "flags.companion.ownership": hidden ? shown : NONE,
      }),
    "flags.companion.figures": JSON.stringify({ ...figures, ...noted, displaced }),
  };
}

/**
 * What differs from the last figures. A new terrain displaces the speed that the actor had there,
 * and gives back the one that it displaced before.
 *
 * @param {Record<string, unknown>} last By path.
 * @param {Record<string, unknown>} next
 * @param {Actor} actor
 * @param {Record<string, unknown>} [displaced]
 */
function replacing(last, next, actor, displaced) {
  const left = Object.keys(last).filter((path) => !(path in next));
  const taken = Object.keys(next).filter((path) => !(path in last));
  /** @param {string} path */
  const stored = (path) => foundry.utils.getProperty(actor._source, path);
  const changed = Object.entries(next).filter(([path, to]) => `${last[path]}` !== `${to}`);
  const update = Object.fromEntries([
    // A list keeps the entries that the actor was given by hand.
    ...changed.map(([path, to]) => [path, merged(last[path], to, stored(path))]),
    ...left.map((path) => [path, displaced?.[path] ?? 0]),
  ]);
  if (!taken.length) return { update, displaced };
  const own = taken.filter(stored).map((path) => [path, stored(path)]);
  return { update, displaced: own.length ? Object.fromEntries(own) : undefined };
}

/**
 * An actor's tokens, if they all stand for one vehicle: they are alike, and no scene has two.
 *
 * @param {Actor} actor
 */
export function tokensOfOne(actor) {
  const tokens = tokensOf(actor);
  const scenes = new Set(tokens.map(({ parent }) => parent));
  const states = new Set(tokens.map((each) => JSON.stringify([each.name, stateOf(each.actor)])));
  return scenes.size === tokens.length && states.size === 1 ? tokens : [];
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
      const was = lastFigures(actor);
      const hidden = Boolean(lastSeen(actor).hidden || (was.hidden && !was.disguised));
      return { id: actor.uuid, design: { ...design, name, immune_to }, claims, hidden };
    });
}

/**
 * The defenses that an actor has apart from its vehicle's figures.
 *
 * @param {Client} client
 * @param {Actor} actor
 */
export function ownDefenses(client, actor) {
  const { immune_to = [] } = lastFigures(actor);
  return {
    resistant_to: typesAgainst(client, actor, "resistant"),
    vulnerable_to: typesAgainst(client, actor, "vulnerable"),
    also_immune_to: typesAgainst(client, actor, "immune").filter(
      (type) => !immune_to.includes(type),
    ),
  };
}

/**
 * The types of damage against which an actor has this defense.
 *
 * @param {Client} client
 * @param {Actor} actor
 * @param {import("../../systems/body.mjs").Defense} defense
 */
function typesAgainst({ link, adapter }, actor, defense) {
  const types = link.view.campaign.catalogue?.damage_types ?? [];
  return types.filter((type) => adapter.defenses(actor, type).defenses?.includes(defense));
}

/**
 * Someone who is about to take a seat. A GM brings them into play, if they can be a character.
 *
 * @param {Client} client
 * @param {Actor} shape
 */
export function occupant({ adapter, snapshots }, shape) {
  const actor = characterOf(shape);
  if (game.user.isGM && adapter.isCharacter(actor)) snapshots.enlist([actor]);
  return { id: actor.uuid, ...appearanceOf(actor) };
}
