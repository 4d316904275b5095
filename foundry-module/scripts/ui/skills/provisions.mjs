/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, selectField, textField } from "../pieces/fields.mjs";
import { form, orNone } from "../pieces/form.mjs";
import { tag } from "../pieces/tag.mjs";
import { draft, levelName, skillName, skillOptions } from "./choices.mjs";

/** Stands for the trainers of characters who do not share one. */
const AS_THEY_ARE = "*";

/**
 * What the GM has given a character to train with.
 * @param {Context} context
 * @param {string} character
 */
export function provisionTags(context, character) {
  const { view, t } = context;
  const { materials, downtime, away_from_land, tutor, tutor_outgrown, tutor_unqualified } =
    view.training[character];
  const teaches =
    (tutor_unqualified && "provide.unqualified") ||
    (tutor_outgrown ? "provide.outgrown" : "provide.tutor");
  const labels = [
    materials && t("skills.field.materials"),
    downtime && t(away_from_land ? "skills.downtime_at_sea" : "skills.field.downtime"),
    tutor && t(teaches, { name: tutor.name, skill: skillName(context, tutor.skill) }),
  ];
  return labels.flatMap((label) => (label ? [tag(label, "open")] : []));
}

/**
 * @param {Context} context
 * @param {string[]} characters
 * @param {import("#wire").Text | null} blocked
 */
export function provisionsForm(context, characters, blocked) {
  const { view, t } = context;
  const levels = (view.campaign.skills?.levels ?? []).map((_, index) => ({
    value: String(index + 1),
    label: levelName(context, index + 1),
  }));
  const now = characters.map((character) => view.training[character]);
  /** @param {"materials" | "downtime" | "tutor"} name */
  const differ = (name) => new Set(now.map((each) => JSON.stringify(each[name]))).size > 1;
  const shared = differ("tutor") ? undefined : now[0]?.tutor;
  const { values, changes, field, submit, unchanged } = draft(context, "provide", {
    materials: differ("materials") ? undefined : now[0]?.materials,
    downtime: differ("downtime") ? undefined : now[0]?.downtime,
    teaches: differ("tutor") ? AS_THEY_ARE : (shared?.skill ?? ""),
    tutor: shared?.name ?? "",
    level: shared?.level ?? levels.length,
  });
  const { teaches, level } = values;
  const tutor =
    teaches && teaches !== AS_THEY_ARE ? { name: values.tutor, skill: teaches, level } : null;
  const { materials, downtime, ...ofTutor } = changes;
  const args = {
    characters,
    materials,
    downtime,
    ...(teaches !== AS_THEY_ARE && Object.keys(ofTutor).length && { tutor }),
  };
  const skills = orNone(t("provide.no_tutor"), skillOptions(context));
  if (differ("tutor")) skills.unshift({ value: AS_THEY_ARE, label: t("as_they_are") });
  /** @param {"materials" | "downtime"} name */
  const box = (name) => checkbox({ ...field(name), mixed: values[name] === undefined });
  const isStranded = teaches === AS_THEY_ARE && Object.keys(ofTutor).length > 0;
  const problem = (isStranded && "trainers_differ") || (tutor?.name === "" && "needs_name");
  return form(
    t("provide.title"),
    html`
      <small>${t("provide.hint")}</small>
      ${box("materials")} ${box("downtime")}
      <div class="cp-columns">
        ${selectField({ ...field("teaches"), options: skills })}
        ${tutor || isStranded ? html`${textField(field("tutor"))} ${selectField({ ...field("level"), options: levels })}` : nothing}
      </div>
      <div class="cp-actions">
        ${actionButton(context, {
          key: "provide",
          label: t("provide.save"),
          look: "primary",
          submits: true,
          blocked: blocked ?? unchanged ?? (problem ? { key: `ui.provide.${problem}` } : null),
          run: () => submit("training.provide", args),
        })}
      </div>`,
  );
}
