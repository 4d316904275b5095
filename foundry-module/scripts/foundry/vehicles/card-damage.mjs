import { explain, notify } from "../wording.mjs";

/** @import { Client } from "../client.mjs" */

/**
 * A game system knows nothing of a vehicle's armor, so the service deals that damage instead.
 *
 * @param {Client} client
 */
export function sendDamageThroughArmor({ adapter, link, text }) {
  adapter.vehicles.interceptAttacks(({ uuid: vehicle }, amount, unsure) => {
    const known = link.view.vehicles[vehicle];
    if (!(known && game.user.isGM && link.status.state === "online")) return false;
    if (!(known.armor || unsure)) return false;
    const left = unsure ? unsure.without(known.immune_to) : amount;
    const question = text({
      key: "foundry.vehicle.was_attack",
      values: { name: known.name, amount: left },
    });
    Promise.resolve(unsure ? Boolean(known.armor && left) && wasAnAttack(question) : true)
      .then((attack) =>
        link.send("vehicle.damage", { vehicle, amount: left, damage_type: null, attack }),
      )
      .catch((error) => notify("error", explain(text, error)));
    return true;
  });
}

/**
 * Closing the dialog counts as a no, so that no damage is lost.
 *
 * @param {string} question
 */
async function wasAnAttack(question) {
  const answer = await foundry.applications.api.DialogV2.wait({
    window: { title: "COMPANION.ui.vehicle.field.armor" },
    position: { width: 420 },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    buttons: [
      { action: "attack", label: "COMPANION.foundry.vehicle.attack", default: true },
      { action: "other", label: "COMPANION.foundry.vehicle.no_attack" },
    ],
  });
  return answer === "attack";
}
