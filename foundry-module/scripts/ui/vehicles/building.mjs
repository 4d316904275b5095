/** @import {Context, Panel} from "../context.mjs" */
/** @import {Fields} from "./draft.mjs" */
/** @import {Design, DesignPreview, VehicleCatalogue, VehicleSheet} from "#wire" */
/** @import {Adoptable, Host, Start} from "./host.mjs" */
import { html, nothing } from "lit-html";
import { randomId } from "../../link/ids.mjs";
import { requireNumbers } from "../mistakes.mjs";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, selectField, textField } from "../pieces/fields.mjs";
import { draft, NO_NUMBER, orNone } from "../pieces/form.mjs";
import { notice, readOnlyNotice } from "../pieces/notice.mjs";
import { Preview } from "../preview.mjs";
import { designFields } from "./design-fields.mjs";
import { blanksIn, designOf, fieldsOf, OPTIONAL, partsOf, ROOMS } from "./draft.mjs";
import { kindOf, statTiles } from "./figures.mjs";
import { unlockWarning } from "./lock.mjs";
import { byName } from "./people.mjs";

/**
 * @typedef {(vehicle?: string) => unknown} OnClose  Told of the vehicle, if one was made.
 *
 * @typedef {object} Purpose
 * @property {"create" | "adopt" | "refit"} action
 * @property {(context: Context) => Partial<Design>} current  What its fields hold until touched.
 * @property {(context: Context, design: Design, fields: {start: Start, changes: Fields}) => Promise<string>} commit
 * @property {(context: Context, catalogue: VehicleCatalogue, onPick: () => void) => unknown} [above]
 * @property {(context: Context, design: Design) => string | undefined} [warning]  What saving would lose.
 * @property {boolean} [named]
 * @property {string} [refit_of]
 * @property {() => boolean | undefined} [secret]  Whether it opens with Hidden ticked.
 */

/**
 * A choice among the catalogue's models. It fills in the fields that have not been touched.
 * @param {string} label  The end of its key.
 * @param {(design: Design) => boolean} [isLikely]  Finds the one to start with.
 */
function modelPicker(label, isLikely) {
  /** @type {string | undefined} */
  let picked;
  /** @param {Context} context */
  const model = ({ view }) =>
    view.campaign.catalogue?.vehicles.find(({ design }) =>
      picked === undefined ? isLikely?.(design) : design.name === picked,
    );

  /** @type {NonNullable<Purpose["above"]>} */
  function control(context, { vehicles }, onPick) {
    const { t } = context;
    const { design, source } = model(context) ?? {};
    const options = vehicles
      .map((each) => each.design)
      .sort(byName)
      .map((each) => ({ value: each.name, label: `${each.name} · ${kindOf(context, each)}` }));
    /** @param {string} name */
    function set(name) {
      picked = name;
      onPick();
    }
    return html`
      ${selectField({
        label: t(`vehicle.form.${label}`),
        value: design?.name ?? "",
        set,
        options: orNone(t("vehicle.form.by_hand"), options),
      })}
      ${source ? html`<small>${t(`vehicle.source.${source}`)}</small>` : nothing}`;
  }

  /** @param {Context} context  Its weapons are numbered, so that an edit passes to no other's. */
  function design(context) {
    const { design } = model(context) ?? {};
    const weapons = design?.weapons.map((each, at) => ({
      ...each,
      serial: `${design.name}:${at}`,
    }));
    return design && weapons && { ...design, weapons };
  }
  return { control, design };
}

/**
 * A new vehicle, from the catalogue or by hand.
 * @param {Host} host
 * @param {OnClose} onClose
 */
export function creationForm({ create }, onClose) {
  const { control: above, design: model } = modelPicker("model");

  /** @type {Purpose["commit"]} */
  async function commit({ send }, design, { start }) {
    if (create) return create(design, start);
    const vehicle = randomId();
    await send("vehicle.create", { vehicle, ...start, ...design });
    return vehicle;
  }

  const current = (/** @type {Context} */ context) => model(context) ?? {};
  return designForm({ action: "create", current, above, commit }, onClose);
}

/**
 * An actor's own figures, and a model's for all that it does not say. Large counts as unsaid,
 * since dnd5e's ships all call themselves that.
 * @param {Adoptable} actor
 * @param {Host} host
 * @param {OnClose} onClose
 * @returns {Panel}
 */
export function adoptionForm(actor, { adoptable, create }, onClose) {
  const { id } = actor;
  const picker = modelPicker(
    "fill_in",
    ({ name, hp, capacity: { pounds } }) =>
      name.toLowerCase() === actor.design.name.toLowerCase() ||
      Boolean(pounds && pounds === actor.design.capacity?.pounds && hp === actor.design.hp),
  );
  /** @type {Purpose["current"]} */
  function current(context) {
    const [own, model] = [actor.design, picker.design(context)];
    const capacity = { ...model?.capacity, ...own.capacity };
    return { ...model, ...own, capacity, size: (own.size === "large" && model?.size) || own.size };
  }
  /** @type {Purpose["above"]} */
  const above = (context, catalogue, onPick) => [
    notice({
      title: context.t("vehicle.adopt.check"),
      body: actor.claims.length
        ? context.t("vehicle.adopt.claims", { claims: actor.claims })
        : null,
      look: "question",
    }),
    picker.control(context, catalogue, onPick),
  ];
  /** @type {Purpose["commit"]} */
  const commit = async (_, corrected, { start }) => (await create?.(corrected, start, id)) ?? id;
  const form = designForm(
    { action: "adopt", current, above, commit, secret: () => actor.hidden },
    onClose,
  );
  return (context) => {
    // Adopting writes every figure to the actor, so the untouched ones must be its latest.
    actor = adoptable?.().find((each) => each.id === id) ?? actor;
    return form(context);
  };
}

/**
 * @param {VehicleSheet} vehicle
 * @param {Host} host
 * @param {OnClose} onClose
 */
export function refitForm(vehicle, { rename }, onClose) {
  const { id, has_actor } = vehicle;
  /** @type {Purpose["commit"]} */
  async function commit({ send }, whole, { changes }) {
    // An actor's name is Foundry's, and the service follows it, so it is only checked here.
    if (has_actor && changes.name) await send("vehicle.preview", { ...whole, refit_of: id });
    await send("vehicle.refit", {
      vehicle: id,
      ...partsOf(whole, changes),
      formerly: changes.weapons?.map((/** @type {Fields} */ { serial }) => serial ?? null),
      ...(has_actor && { name: undefined }),
    });
    if (has_actor && changes.name) await rename?.(id, changes.name);
    return id;
  }
  const named = !has_actor || Boolean(rename);
  /** @type {Purpose["current"]} */
  function current({ view }) {
    const { design, magazines } = view.vehicles[id] ?? vehicle;
    const weapons = design.weapons.map((each, at) => ({ ...each, serial: magazines[at].serial }));
    return { ...design, weapons };
  }
  /** @type {Purpose["warning"]} */
  const warning = (context, { technological, hp }) => {
    const now = context.view.vehicles[id];
    const forgetsDamage = now && now.hp.value < now.hp.max && hp <= now.hp.value;
    const losses = [
      forgetsDamage && context.t("vehicle.form.hp_lost", { now: now.hp.value, hp }),
      !technological && unlockWarning(context, now?.lock),
    ];
    return losses.filter(Boolean).join(" ") || undefined;
  };
  return designForm({ action: "refit", refit_of: id, current, named, warning, commit }, onClose);
}

/**
 * @param {Purpose} purpose
 * @param {OnClose} onClose
 * @returns {Panel}
 */
function designForm(purpose, onClose) {
  const { action, refit_of, current, commit, above, warning, named = true, secret } = purpose;
  const preview = new Preview("vehicle.preview");
  const key = randomId();

  return (context) => {
    const { view, t } = context;
    const { catalogue } = view.campaign;
    if (!catalogue) return readOnlyNotice(context);
    const figures = fieldsOf(current(context));
    const crewed = figures.crew > 1 && (action === "adopt" || !figures.technological);
    /** @type {Fields} */
    const held = { ...figures, hidden: Boolean(secret?.()), crewed, supply_aboard: NO_NUMBER };
    const edits = draft(context, key, held, "vehicle.field", OPTIONAL);
    const { hidden, crewed: manned, supply_aboard, ...values } = edits.values;
    const design = designOf(values);
    const start = { hidden, hands: manned ? design.crew : 0, supply_aboard: supply_aboard ?? 0 };
    const fields = blanksIn(values).map((name) => ({ key: `ui.vehicle.field.${name}` }));
    preview.follow(context, fields.length ? null : { ...design, refit_of });
    const refusal = edits.heed(preview);
    /** A model's weapons go with it, edited or not. Those that were added stay. */
    function leaveModel() {
      const { value, set } = /** @type {any} */ (edits.field("weapons"));
      /** @param {Fields} weapon */
      const unedited = (weapon) =>
        figures.weapons.find(
          (/** @type {Fields} */ { serial }) => serial && serial === weapon.serial,
        );
      set(value.map((/** @type {Fields} */ weapon) => unedited(weapon) ?? weapon));
      edits.rebase();
    }
    async function save() {
      requireNumbers({ ...design, ...start });
      const vehicle = await commit(context, design, { start, changes: edits.changes });
      edits.clear();
      onClose(vehicle);
    }

    return html`
      ${readOnlyNotice(context)}
      <form class="cp-form" aria-label=${t(`vehicle.form.title.${action}`)}>
        <h2 class="cp-title">${t(`vehicle.form.title.${action}`)}</h2>
        ${above?.(context, catalogue, leaveModel)}
        ${action === "refit" ? nothing : startFields((name) => edits.field(name))}
        ${designFields(context, edits, catalogue, named)}
        <div class="cp-actions cp-footer">
          ${preview.answer ? whatItCarries(context, preview.answer) : nothing}
          ${refusal()}
          ${edits.cancelButton(onClose)}
          ${actionButton(context, {
            key: "commit",
            label: t(`vehicle.form.commit.${action}`),
            look: "primary",
            submits: true,
            blocked: fields.length ? { key: "ui.vehicle.form.blank", values: { fields } } : null,
            warning: warning?.(context, design),
            run: () => edits.checked(save()),
          })}
        </div>
      </form>`;
  };
}

/** @param {(name: string) => any} field */
const startFields = (field) => html`
  <div class="cp-actions cp-inline">
    ${textField(field("supply_aboard"))}${checkbox(field("crewed"))}${checkbox(field("hidden"))}
  </div>`;

/**
 * @param {Context} context
 * @param {DesignPreview} figures
 */
const whatItCarries = ({ t, text }, { capacity }) =>
  statTiles(ROOMS.map((room) => [t(`vehicle.room.${room}`), text(capacity[room])]));
