/** @import {Context} from "../context.mjs" */
/** @import {Order} from "./confirmation.mjs" */
import { html, nothing } from "lit-html";
import { requireNumbers } from "../mistakes.mjs";
import { actionButton } from "../pieces/button.mjs";
import { dropdown, textField } from "../pieces/fields.mjs";
import { draft } from "../pieces/form.mjs";

/**
 * The driver's controls on a vehicle's sheet.
 * @param {Context} context
 * @param {string} vehicle
 * @param {(order: Omit<Order, "scene">) => unknown} steer
 * @param {number} [changes]  Counts what has happened on the map, such as a turn passing.
 */
export function driverControls(context, vehicle, steer, changes) {
  const { isGm, t, view, send } = context;
  const controls = view.driving[vehicle];
  if (!controls?.mine) return nothing;
  const stunt = actionButton(context, {
    key: `stunt ${vehicle}`,
    label: t("drive.stunt"),
    icon: "die",
    blocked: controls.blocked,
    basis: changes,
    run: () => send("drive.stunt", { vehicle }),
  });

  const { values, field, checked } = draft(
    context,
    `drive:${vehicle}`,
    { ahead: controls.speed, turn: 0 },
    "drive",
  );
  async function go() {
    const order = { vehicle, turn: values.turn, ahead: Math.round(values.ahead) };
    requireNumbers(order);
    await steer(order);
  }
  return html`
    <div class="cp-steering" role="group" aria-label=${t("drive.heading")}>
      ${dropdown({
        ...field("turn", t("drive.steer.label")),
        options: controls.turns.map((degrees) => ({
          value: String(degrees),
          label: t(`drive.steer.${sideOf(degrees)}`, { degrees: Math.abs(degrees) }),
        })),
      })}
      ${textField(field("ahead"))}
      ${actionButton(context, {
        key: `drive ${vehicle}`,
        label: t("drive.go"),
        icon: "step",
        look: "primary",
        blocked: controls.blocked,
        run: () => checked(go()),
      })}
      ${actionButton(context, {
        key: `brake ${vehicle}`,
        label: t("drive.brake"),
        icon: "stop",
        blocked: controls.brake_blocked,
        run: () => steer({ vehicle, brake: true }),
      })}
      ${stunt}
      <small>${t(isGm ? "drive.hint_gm" : "drive.hint")}</small>
    </div>`;
}

/** @param {number} degrees */
const sideOf = (degrees) => ["left", "none", "right"][Math.sign(degrees) + 1];
