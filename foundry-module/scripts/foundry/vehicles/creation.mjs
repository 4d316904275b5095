import { Refusal } from "../../link/refusal.mjs";
import { HP_PATH } from "../../systems/body.mjs";
import { count } from "../../systems/reserves.mjs";
import { explain, notify } from "../wording.mjs";
import { figuresUpdate, occupant, VEHICLE_SHEET, writtenFigures } from "./actors.mjs";
import { inheritedHull, keepFigures } from "./hull-effect.mjs";
import { linkTokens } from "./linking.mjs";
import { lastSeen, renaming } from "./naming.mjs";
import { overwritten, overwrittenBy, overwrittenOnEach } from "./overwriting.mjs";
import { resizing, tokensOf } from "./token-size.mjs";

/**
 * @import { Design } from "#wire"
 * @import { VehicleAdapter } from "../../systems/vehicles.mjs"
 * @import { Start } from "../../ui/vehicles/host.mjs"
 * @import { Client } from "../client.mjs"
 */

/**
 * Only a panel asks for this, so it is fetched with the panels.
 *
 * @param {Client} client
 * @param {Design} design
 * @param {Start} start
 * @param {string} [uuid] The actor to adopt.
 */
export async function bringIntoPlay(client, design, start, uuid) {
  const vehicle = await createVehicle(client, design, start, uuid);
  await seatItsPeople(client, vehicle, design.crew - 1);
  return vehicle;
}

/**
 * What makes an actor a vehicle, apart from its figures. One that is damaged stays so.
 *
 * @param {VehicleAdapter} adapter
 * @param {number} max Its hit points when whole.
 * @param {Actor} [actor]
 * @returns {any}
 */
export function asVehicle({ creation, hitPoints, maxHpPath }, max, actor) {
  const had = actor && hitPoints(actor);
  return {
    ...creation.data,
    [HP_PATH]: had && had.hp < had.max ? count(had.hp, max) : max,
    [maxHpPath]: max,
    "prototypeToken.actorLink": true,
    "flags.core.sheetClass": VEHICLE_SHEET,
  };
}

/** @type {(link: Client["link"], actor: Actor) => TokenDocument[]} Each is a vehicle of its own. */
export const copiesInPlay = ({ view }, actor) =>
  tokensOf(actor).filter((token) => !token.actorLink && String(token.actor?.uuid) in view.vehicles);

/**
 * Makes a vehicle with a new actor, or with the one named. The service is asked first, so that a
 * refusal leaves the world as it was.
 *
 * @param {Client} client
 * @param {Design} design
 * @param {Start} start
 * @param {string} [uuid]
 */
async function createVehicle(client, design, start, uuid) {
  const { link } = client;
  const { vehicles } = client.adapter;
  const found = uuid ? fromUuidSync(uuid) : null;
  const adopted = found instanceof Actor ? found : undefined;
  if (uuid && !adopted) throw new Refusal("foundry.effect.no_actor");
  const _id = foundry.utils.randomID();
  const vehicle = adopted?.uuid ?? `Actor.${_id}`;

  const { supply_aboard } = start;
  const figures = await link.send("vehicle.preview", { ...design, vehicle, supply_aboard });
  const linked = adopted ? await linkTokens(adopted) : [];
  const seen = adopted && lastSeen(adopted);
  const disguise = {
    hidden: start.hidden,
    token_name: seen && seen.token_name !== design.name ? seen.token_name : null,
  };
  const renamed = renaming(adopted, design.name);
  const ours = figuresUpdate(vehicles, { ...figures, ...disguise, design }, adopted);
  const data = { ...asVehicle(vehicles, design.hp, adopted), ...ours, ...renamed.update };
  const names = renamed.tokens.flatMap((token) => overwritten(token, ["name"]));
  const tokens = adopted ? tokensOf(adopted) : [];
  const copies = tokens.filter(({ actorLink }) => !actorLink);
  const hulls = copies.flatMap((token) =>
    overwritten(token, Object.keys(inheritedHull(client, token))),
  );
  // A later change of terrain writes the speeds that adopting leaves alone.
  const all = figuresUpdate(vehicles, { ...figures, ...disguise, design });
  // A later refit, of the token's vehicle or of its actor's, gives a token figures of its own.
  const paths = Object.keys(all).filter((path) => /^system\.|\.figures$/.test(path));
  const refits = overwrittenOnEach(
    copies,
    paths.map((path) => `delta.${path}`),
  );
  const actor_was = overwrittenBy(adopted, { ...all, ...data }, [
    ...linked,
    ...names,
    ...hulls,
    ...refits,
  ]);
  const inPlay = adopted ? copiesInPlay(link, adopted) : [];
  // One that was a vehicle before must not be followed until it has its new hit points.
  if (adopted && writtenFigures(adopted)) {
    await keepFigures(inPlay, ours);
    await adopted.unsetFlag("companion", "figures");
  }
  await link.send("vehicle.create", {
    ...design,
    ...start,
    ...disguise,
    vehicle,
    token_hidden: seen?.hidden,
    hp_now: data[HP_PATH],
    has_actor: true,
    actor_was,
  });
  try {
    for (const token of renamed.tokens) await token.update({ name: design.name });
    const options = { ...vehicles.creation.options, keepId: true };
    const written = adopted
      ? resizing(adopted, tokens, () => adopted.update(data, { diff: false }), inPlay)
      : Actor.implementation.create({ ...data, _id, type: vehicles.type }, options);
    if (!(await written)) throw new Error(game.i18n.localize("COMPANION.foundry.effect.cancelled"));
  } catch (error) {
    await link.send("vehicle.remove", { vehicle });
    throw error;
  }
  return vehicle;
}

/**
 * Seats those whom an adopted actor lists. The GM is told of any for whom there is no place.
 *
 * @param {Client} client
 * @param {string} vehicle
 * @param {number} places For crew, beside the driver.
 */
async function seatItsPeople(client, vehicle, places) {
  const listed = client.adapter.vehicles.people?.(fromUuidSync(vehicle)) ?? [];
  let crew = 0;
  for (const [uuid, listedAs] of listed) {
    const actor = fromUuidSync(uuid);
    if (!(actor instanceof Actor) || actor.pack) continue;
    const { id: character, ...seen } = occupant(client, actor);
    const station = listedAs === "crew" && ++crew > places ? "driver" : listedAs;
    await client.link
      .send("vehicle.board", { vehicle, character, ...seen, station })
      .catch((error) => notify("warn", `${seen.name}: ${explain(client.text, error)}`));
  }
}
