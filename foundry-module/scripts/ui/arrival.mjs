/** @import {Arguments, Subjects} from "#wire" */
/** @import {Context, Panel} from "./context.mjs" */
/** @import {Host} from "./vehicles/host.mjs" */
import { html, nothing } from "lit-html";
import { startsTicked } from "./party.mjs";
import { actionButton } from "./pieces/button.mjs";
import { checkbox, selectField, textField, tiles } from "./pieces/fields.mjs";
import { draft, form, orNone } from "./pieces/form.mjs";
import { notice, readOnlyNotice } from "./pieces/notice.mjs";
import { Preview } from "./preview.mjs";
import { freeSkills } from "./skills/creation.mjs";
import { inPlay } from "./subjects.mjs";
import { adoption } from "./vehicles/fleet.mjs";

const ASKED_ABOUT = /** @type {const} */ (["honor", "skills", "vehicles"]);

/**
 * Brings in a party that is already playing: a preset, Honor, the extra skills and ships.
 * @param {Host} host
 * @param {() => unknown} close
 * @returns {Panel}
 */
export function arrival(host, close) {
  const preview = new Preview("rules.preview_change");
  /** @type {Panel | null} */
  let page = null;

  return (context) => {
    const { view, send, t, text } = context;
    const { presets } = view.campaign;
    if (!presets) return readOnlyNotice(context);
    if (page) return page(context);

    const current = { preset: presets.current ?? "", roll: false, on_sheet: false };
    const edits = draft(context, "arrival", current, "arrival");
    const { changes, field, guard } = edits;
    guard();
    const preset = /** @type {Arguments["rules.change"]["preset"]} */ (changes.preset);
    preview.follow(context, preset ? { preset } : null);
    /** @param {keyof Subjects} subject */
    const wants = (subject) =>
      preset ? !presets.without[preset]?.includes(subject) : inPlay(view, subject);
    /** @param {keyof Subjects} subject */
    const has = (subject) => inPlay(view, subject) && wants(subject);
    // A subject that is off has nothing in the view from which to draw its rows.
    const lacksRows = ASKED_ABOUT.some((subject) => wants(subject) && !has(subject));
    const rows = Object.keys(view.skills)
      .filter((id) => view.creation[id] && startsTicked(view, id))
      .map((id, row) => newcomer(context, id, row, edits, has));
    const characters = rows.map(({ args }) => args);
    const blocked = characters.some(({ honor }) => Number.isNaN(honor))
      ? { key: "ui.correct", values: { fields: [t("arrival.honor")] } }
      : null;
    const losses = preview.answer?.consequences.map((line) => html`<p>${text(line)}</p>`);
    const options = Object.keys(presets.without).map((value) => ({
      value,
      label: t(`arrival.presets.${value}`),
      note: t(`arrival.notes.${value}`),
    }));
    /** @param {Panel | null} panel */
    function show(panel) {
      page = panel;
      context.refresh();
    }
    const takePreset = () =>
      preset && edits.sending(() => send("rules.change", { preset }), "preset");
    /** @param {Panel} panel  A ship's form, which offers only what the preset has. */
    async function adopt(panel) {
      await takePreset();
      show(panel);
    }
    const ships = has("vehicles") ? adoption(context, host, adopt, () => show(null)) : nothing;
    function leave() {
      context.unsaved.clear();
      return close();
    }
    async function commit() {
      // This comes first, so that a refusal leaves the house rules as they were.
      if (characters.some(({ honor, extra }) => honor !== null || extra)) {
        await edits.checked(send("creation.bring_in", { characters }));
      }
      await takePreset();
      leave();
    }
    const warning = rows.some((row) => row.isSetAside) ? t("arrival.set_aside") : undefined;
    const next = lacksRows
      ? { key: "preset", label: t("arrival.switch"), run: takePreset }
      : { key: "arrive", label: t("arrival.commit"), blocked, warning, run: commit };

    return form(
      t("arrival.title"),
      html`
        ${readOnlyNotice(context)}
        ${tiles({ ...field("preset", t("arrival.preset")), options })}
        ${losses?.length ? notice({ title: t("arrival.losses"), body: losses }) : nothing}
        ${rows.map(({ fields }) => fields)}
        ${rows.some((row) => row.needsHonor) ? checkbox(field("roll", t("arrival.roll"))) : nothing}
        ${rows.some((row) => row.needsSkills) ? checkbox(field("on_sheet", t("arrival.on_sheet"))) : nothing}
        ${ships}
        ${preset && ships !== nothing ? html`<small>${t("arrival.preset_first")}</small>` : nothing}
        <div class="cp-actions cp-footer">
          <small class="cp-grow">${t("arrival.hint")}</small>
          ${actionButton(context, { key: "skip", label: t("arrival.skip"), local: true, warning: context.unsaved.size ? t("unsaved") : undefined, run: leave })}
          ${actionButton(context, { ...next, look: "primary" })}
        </div>`,
      "cp-form",
    );
  };
}

/**
 * @param {Context} context
 * @param {string} character
 * @param {number} row
 * @param {Pick<ReturnType<typeof draft<{roll: boolean, on_sheet: boolean}>>, "values" | "mistakeAt" | "fill">} party
 * @param {(subject: keyof Subjects) => boolean} has
 */
function newcomer(context, character, row, { values: { roll, on_sheet }, mistakeAt, fill }, has) {
  const { view, t } = context;
  const steps = view.creation[character];
  const needsHonor = has("honor") && steps.honor;
  const count = (has("skills") && steps.skills?.extra) || 0;
  const slots = Array.from({ length: on_sheet ? 0 : count }, (_, index) => String(index + 1));
  /** @type {Record<string, any>} */
  const blank = { honor: null, ...Object.fromEntries(slots.map((slot) => [slot, ""])) };
  const { values, changes, field, guard } = draft(
    context,
    `arrival:${character}`,
    blank,
    "arrival",
  );
  guard();
  const options = orNone(t("arrival.player_chooses"), freeSkills(context, character));
  /** @param {string} slot  The player may have taken its skill since it was chosen here. */
  const skillIn = (slot) => options.find(({ value }) => value === values[slot])?.value ?? "";
  const extra = slots.map(skillIn).filter(Boolean);
  const { name } = view.characters[character];
  /** @type {Arguments["creation.bring_in"]["characters"][number]} */
  const args = {
    character,
    honor: needsHonor ? (values.honor ?? (roll ? "roll" : null)) : null,
    extra: count && on_sheet ? "on_sheet" : extra.length ? extra : null,
  };
  const box = field("honor", t("arrival.honor"));
  const mistake = mistakeAt(`characters.${row}.honor`, box.label, box.value);
  /** @param {string} typed */
  function set(typed) {
    box.set(typed);
    fill({}); // The whole form holds the refusal, which typing puts out of date.
  }
  const fields = html`
    <div class="cp-columns cp-newcomer" role="group" aria-label=${name}>
      <b>${name}</b>
      ${needsHonor ? textField({ ...box, mistake, set }) : nothing}
      ${slots.map((number) => selectField({ ...field(number, t("creation.extra", { number })), value: skillIn(number), options }))}
    </div>`;
  return {
    args,
    needsHonor,
    isSetAside: Object.keys(changes).some((name) => !has(name === "honor" ? "honor" : "skills")),
    needsSkills: count > 0,
    fields: needsHonor || slots.length ? fields : nothing,
  };
}
