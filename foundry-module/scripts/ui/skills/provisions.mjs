/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, selectField, textField } from "../pieces/fields.mjs";
import { form, orNone } from "../pieces/form.mjs";
import { tag } from "../pieces/tag.mjs";
import { draft, levelName, skillName, skillOptions } from "./choices.mjs";

/**
 * What the GM has given a character to train with.
 * @param {Context} context
 * @param {string} character
 */
export function provisionTags(context, character) {
  const { view, t } = context;
  const { materials, downtime, tutor } = view.training[character];
  const labels = [
    materials && t("skills.field.materials"),
    downtime && t("skills.field.downtime"),
    tutor && t("provide.tutor", { name: tutor.name, skill: skillName(context, tutor.skill) }),
  ];
  return labels.flatMap((label) => (label ? [tag(label, "open")] : []));
}

/**
 * @param {Context} context
 * @param {string[]} characters
 * @param {import("#wire").Text | null} blocked
 */
export function provisionsForm(context, characters, blocked) {
  const { view, send, t } = context;
  const levels = (view.campaign.skills?.levels ?? []).map((_, index) => ({
    value: String(index + 1),
    label: levelName(context, index + 1),
  }));
  const now = characters.map((character) => view.training[character]);
  const shared = now[0]?.tutor;
  const { values, field, clear } = draft(context, "provide", {
    materials: now.length > 0 && now.every(({ materials }) => materials),
    downtime: now.length > 0 && now.every(({ downtime }) => downtime),
    teaches: shared?.skill ?? "",
    tutor: shared?.name ?? "",
    level: String(shared?.level ?? levels.length),
  });
  const { materials, downtime, teaches } = values;
  const tutor = teaches
    ? { name: values.tutor, skill: teaches, level: Number(values.level) }
    : null;
  return form(
    t("provide.title"),
    html`
      <small>${t("provide.hint")}</small>
      ${checkbox(field("materials"))} ${checkbox(field("downtime"))}
      <div class="cp-columns">
        ${selectField({ ...field("teaches"), options: orNone(t("provide.no_tutor"), skillOptions(context)) })}
        ${tutor ? html`${textField(field("tutor"))} ${selectField({ ...field("level"), options: levels })}` : nothing}
      </div>
      <div class="cp-actions">
        ${actionButton(context, {
          key: "provide",
          label: t("provide.save"),
          look: "primary",
          submits: true,
          blocked: blocked ?? (tutor?.name === "" ? { key: "ui.provide.needs_name" } : null),
          run: () =>
            send("training.provide", { characters, materials, downtime, tutor }).then(clear),
        })}
      </div>`,
  );
}
