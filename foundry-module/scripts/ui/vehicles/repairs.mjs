/** @import {Context} from "../context.mjs" */
/** @import {VehicleSheet} from "#wire" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { notice } from "../pieces/notice.mjs";
import { inPlay } from "../subjects.mjs";
import { myCharacters, whoDoesIt } from "./people.mjs";
import { section } from "./section.mjs";

/**
 * Its malfunctions, and the ways to put it right. A sound vehicle shows none of this.
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 */
export function repairs(context, vehicle) {
  const { isGm, send, t, text, view } = context;
  const { id, faults, mechanic, repair_blocked, patch_blocked } = vehicle;
  if (repair_blocked && patch_blocked) return nothing;

  const inRests = faults.length > 0 && inPlay(view, "rests");
  const mine = myCharacters(context, vehicle);
  const { chosen, control } = whoDoesIt(context, `${id}:mechanic`, t("vehicle.repair.who"), mine);
  const nobody = chosen ? null : { key: "ui.vehicle.no_character" };
  const at = chosen && { vehicle: id, character: chosen.id };
  const plan = mechanic?.mine
    ? {
        label: t("vehicle.repair.withdraw"),
        run: () => send("vehicle.repair", { vehicle: id, character: mechanic.id, planned: false }),
      }
    : {
        label: t("vehicle.repair.plan"),
        blocked: nobody,
        run: () => at && send("vehicle.repair", at),
      };
  const clear = actionButton(context, {
    key: `${id}:clear`,
    label: t("vehicle.repair.clear"),
    look: "quiet",
    run: () => send("vehicle.clear_malfunctions", { vehicle: id }),
  });
  return section(
    t("vehicle.repairs"),
    html`
      ${faults.map(({ name, effects }) =>
        notice({
          title: text({ key: "malfunction.suffered", values: { name } }),
          body: effects.length
            ? effects.map((effect) => html`<p>${text(effect)}</p>`)
            : t("vehicle.repair.harmless"),
        }),
      )}
      ${mechanic && inRests ? html`<p role="status">${t("vehicle.repair.planned", { name: mechanic.name })}</p>` : nothing}
      <div class="cp-actions">
        ${control}
        ${inRests ? actionButton(context, { key: `${id}:repair`, icon: "moon", ...plan }) : nothing}
        ${actionButton(context, {
          key: `${id}:patch`,
          label: t("vehicle.repair.patch"),
          icon: "die",
          blocked: patch_blocked ?? nobody,
          basis: `${view.campaign.clock?.now} ${context.log.find(({ undoes }) => undoes.length)?.seq}`,
          run: () => at && send("vehicle.patch", at),
        })}
        ${isGm && faults.length ? clear : nothing}
      </div>`,
  );
}
