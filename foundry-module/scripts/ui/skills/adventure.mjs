/** @import {Context} from "../context.mjs" */
import { html } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { selectField, textField } from "../pieces/fields.mjs";
import { form } from "../pieces/form.mjs";
import { portraitOf } from "../pieces/portrait.mjs";
import { signed } from "../wording.mjs";
import { draft } from "./choices.mjs";

/**
 * The end of an adventure: everyone's Honor, moved at once.
 * @param {Context} context
 */
export function adventureForm(context) {
  const { view, t } = context;
  const most = view.campaign.skills?.most_honor_change ?? 0;
  const options = Array.from({ length: 2 * most + 1 }, (_, step) => most - step).map((change) => ({
    value: String(change),
    label: change ? signed(change) : t("honor.unchanged"),
  }));
  const adventure = draft(context, "adventure", { adventure: "" });
  const party = Object.values(view.honor).map((honor) => ({
    ...honor,
    ...draft(context, `deed:${honor.character}`, { change: "0", reason: "" }),
  }));
  for (const { guard } of [adventure, ...party]) guard();
  const changes = party
    .map(({ character, values }) => ({ character, ...values, change: Number(values.change) }))
    .filter(({ change, reason }) => change || reason);
  const lacks = (!adventure.values.adventure && "adventure") || (!changes.length && "change");

  /** @param {Pick<(typeof party)[number], "character" | "field">} member */
  function reasonField({ character, field }) {
    const reason = field("reason");
    const row = changes.findIndex((each) => each.character === character);
    return textField({
      ...reason,
      mistake: adventure.mistakeAt(`changes.${row}.reason`, reason.label),
      set(...typing) {
        reason.set(...typing);
        adventure.fill({}); // The refusal is kept there, and may hold no longer.
      },
    });
  }

  async function apply() {
    const sent = adventure.submit("honor.end_adventure", { ...adventure.values, changes });
    await Promise.all([sent, ...party.map(({ sending }) => sending(() => sent))]);
  }

  return form(
    t("honor.end_adventure"),
    html`
      ${textField(adventure.field("adventure"))}
      ${party.map(
        ({ character, name, score, field }) => html`
          <div class="cp-actions cp-inline" role="group" aria-label=${name}>
            <span class="cp-row cp-grow">
              ${portraitOf(context, { character, name })}
              <span><b>${name}</b><small class="cp-line">${t("honor.score", { score })}</small></span>
            </span>
            ${selectField({ ...field("change"), options })} ${reasonField({ character, field })}
          </div>`,
      )}
      <div class="cp-actions">
        ${actionButton(context, {
          key: "end_adventure",
          label: t("honor.apply"),
          look: "primary",
          blocked: lacks ? { key: `ui.honor.needs_${lacks}` } : null,
          run: apply,
        })}
      </div>`,
  );
}
