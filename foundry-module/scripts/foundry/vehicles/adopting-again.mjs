import { figuresUpdate } from "./actors.mjs";
import { AS_VEHICLE, copiesInPlay, hull } from "./creation.mjs";
import { linkTokens } from "./linking.mjs";
import { rename } from "./naming.mjs";
import { resizing, tokensOf } from "./token-size.mjs";

/** @import { Client } from "../client.mjs" */

/**
 * For an actor that a restore of the world has taken back to before its adoption.
 *
 * @param {Client} client
 * @param {Actor} actor
 */
export async function adoptAgain({ adapter: { vehicles }, link }, actor) {
  /** @param {Actor | null} each */
  const vehicleOf = (each) => link.view.vehicles[String(each?.uuid)];
  /** @type {(each: Actor) => any} */
  const figuresOf = (each) => ({
    ...hull(vehicles, vehicleOf(each).hp),
    ...figuresUpdate(vehicles, vehicleOf(each), each),
  });
  const { name, size } = vehicleOf(actor).design;

  await linkTokens(actor);
  const copies = copiesInPlay(link, actor);
  for (const token of copies) {
    // On the token itself, since a figure that it inherits just now must become its own too.
    const own = Object.entries(figuresOf(token.actor ?? actor))
      .filter(([path]) => /^(system|flags)\./.test(path))
      .map(([path, value]) => [`delta.${path}`, value]);
    await token.update(Object.fromEntries(own));
  }
  await rename(actor.uuid, name);
  const data = { ...vehicles.creation.data, ...AS_VEHICLE, ...figuresOf(actor) };
  const spared = copies.filter((token) => vehicleOf(token.actor).design.size !== size);
  await resizing(actor, tokensOf(actor), () => actor.update(data), spared);
}
