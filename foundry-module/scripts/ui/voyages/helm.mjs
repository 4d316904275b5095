/** @import {VoyageEntry, VoyageHelm} from "#wire" */
/** @import {Context} from "../context.mjs" */
/** @import {Button} from "../pieces/button.mjs" */
/** @import {Host} from "./host.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { dropdown } from "../pieces/fields.mjs";
import { draft, filled, orNone } from "../pieces/form.mjs";
import { notice } from "../pieces/notice.mjs";
import { revealForm } from "./log.mjs";

/**
 * The GM's buttons, and what waits for the GM.
 * @param {Context} context
 * @param {Host} host
 * @param {string} voyage
 * @param {VoyageEntry} entry
 * @param {VoyageHelm} gm
 * @param {unknown} makePort  Its button.
 */
export function helm(context, host, voyage, { status, paused }, gm, makePort) {
  const { t, text, send, view } = context;
  const orders = draft(context, `sail:${voyage}`, { weather: "" }, "voyage.form");
  const kinds = Object.entries(view.campaign.voyages?.weather ?? {});
  const weather = kinds.map(([value, label]) => ({ value, label }));
  /** @type {(key: string, run: () => unknown, more?: Partial<Button>) => unknown} */
  const button = (key, run, more) =>
    actionButton(context, {
      key: `${voyage}:${key}`,
      label: t(`voyage.button.${key}`),
      run,
      ...more,
    });
  /** @param {number} [days] */
  async function sail(days) {
    const sailed = await orders.submit("voyage.sail", { voyage, days, ...filled(orders.values) });
    // If that only finished a day that was settled, the choice is still for the next.
    const isUnused = sailed.days <= (gm.today ? 1 : 0);
    if (isUnused && !orders.field("weather").value) orders.fill(orders.changes);
  }
  const end = () => send("voyage.end", { voyage });
  const blocked = gm.cannot_sail;
  const buttons = {
    under_way: () => [
      button("sail", () => sail(), { look: "primary", icon: "skip", blocked }),
      button("day", () => sail(1), { icon: "step", blocked }),
      dropdown({ ...orders.field("weather"), options: orNone(t("voyage.roll_weather"), weather) }),
      button(paused ? "resume" : "pause", () => send("voyage.pause", { voyage, paused: !paused })),
      paused ? makePort : nothing,
      button("end", end, { look: "quiet", warning: t("voyage.end_warning") }),
    ],
    arrived: () => [makePort, button("end", end, { look: "quiet" })],
    ended: () => [
      button("remove", () => send("voyage.remove", { voyage }), {
        look: "quiet",
        warning: t("voyage.remove_warning"),
      }),
    ],
  };
  return html`
    ${gm.halts.map((halt) => notice({ title: text(halt) }))}
    ${gm.events.map(({ day, details }) =>
      notice({
        title: t("voyage.event", { day }),
        body: details.map(text).join(" "),
        buttons: [revealForm(context, host, { voyage, day })],
        look: "question",
      }),
    )}
    <div class="cp-actions">${buttons[status]()}</div>
    ${gm.today ? html`<small>${text(gm.today)}</small>` : nothing}`;
}
