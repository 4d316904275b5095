import { HP_PATH } from "../../systems/body.mjs";
import { count } from "../../systems/reserves.mjs";
import { unaffected } from "../../systems/stored.mjs";
import { explain, notify } from "../wording.mjs";

/**
 * @import { Arguments } from "#wire"
 * @import { LiveActor } from "../../systems/adapter.mjs"
 * @import { Client } from "../client.mjs"
 */

/**
 * A game system knows nothing of a vehicle's armor, so the service deals that damage instead.
 *
 * @param {Client} client
 */
export function sendDamageThroughArmor(client) {
  const { adapter, link, text } = client;
  adapter.vehicles.interceptAttacks((actor, amount, unsure) => {
    const vehicle = actor.uuid;
    const known = link.view.vehicles[vehicle];
    if (!(known && actor.isOwner && link.status.state === "online")) return false;
    if (!(known.armor || unsure)) return false;
    const left_out = [...known.immune_to, ...known.also_immune_to].filter((type) =>
      unsure?.types.includes(type),
    );
    const left = unsure ? unsure.without(left_out) : amount;
    const blow = { vehicle, amount: left, damage_type: null, left_out };
    const question = text({
      key: "foundry.vehicle.was_attack",
      values: { name: known.name, amount: left },
    });
    Promise.resolve(unsure ? Boolean(known.armor && left) && wasAnAttack(question) : true)
      .then((attack) => deal(client, actor, { ...blow, attack }))
      .catch((error) => notify("error", explain(text, error)));
    return true;
  });
}

/**
 * Only Foundry knows which players own the actor. So they ask what gets through, and write it there.
 *
 * @param {Client} client
 * @param {LiveActor} actor
 * @param {Arguments["vehicle.damage"]} blow
 */
async function deal({ adapter, link, text }, actor, blow) {
  if (game.user.isGM) return void (await link.send("vehicle.damage", blow));
  const { damage_taken, details } = await link.send("vehicle.preview_damage", blow);
  for (const each of details) notify("info", text(each));
  const hp = unaffected(actor, HP_PATH, adapter.vehicles.hitPoints(actor).hp);
  await actor.update({ [HP_PATH]: count(hp - damage_taken) });
}

/**
 * Closing the dialog counts as a no, and closing the tab asks first, so that no damage is lost.
 *
 * @param {string} question
 */
async function wasAnAttack(question) {
  const asking = new AbortController();
  addEventListener("beforeunload", (event) => event.preventDefault(), { signal: asking.signal });
  const answer = await foundry.applications.api.DialogV2.wait({
    window: { title: "COMPANION.ui.vehicle.field.armor" },
    position: { width: 420 },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    buttons: [
      { action: "attack", label: "COMPANION.foundry.vehicle.attack", default: true },
      { action: "other", label: "COMPANION.foundry.vehicle.no_attack" },
    ],
  });
  asking.abort();
  return answer === "attack";
}
