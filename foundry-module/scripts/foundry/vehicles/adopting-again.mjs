import { figuresUpdate } from "./actors.mjs";
import { asVehicle, copiesInPlay } from "./creation.mjs";
import { linkTokens } from "./linking.mjs";
import { rename } from "./naming.mjs";
import { resizing, tokensOf } from "./token-size.mjs";

/** @import { Client } from "../client.mjs" */

/**
 * For an actor that a restore of the world has taken back to before its adoption. Damage that went
 * with the restore stays gone, as it does for any sheet.
 *
 * @param {Client} client
 * @param {Actor} actor
 */
export async function adoptAgain({ adapter: { vehicles }, link }, actor) {
  /** @param {Actor | null} each */
  const vehicleOf = (each) => link.view.vehicles[String(each?.uuid)];
  const { name, size, hp } = vehicleOf(actor).design;
  const copies = copiesInPlay(link, actor);
  if (!copies.length) await linkTokens(actor);
  await rename(actor.uuid, name);
  const data = {
    ...asVehicle(vehicles, hp, actor),
    ...figuresUpdate(vehicles, vehicleOf(actor), actor),
  };
  const spared = copies.filter((token) => vehicleOf(token.actor).design.size !== size);
  await resizing(actor, tokensOf(actor), () => actor.update(data), spared);
}
