/** @import {Context, Panel} from "../context.mjs" */
/** @import {Fields} from "./draft.mjs" */
/** @import {Design, DesignPreview, VehicleCatalogue, VehicleSheet} from "#wire" */
/** @import {Adoptable, Host} from "./host.mjs" */
import { html, nothing } from "lit-html";
import { randomId } from "../../link/ids.mjs";
import { requireNumbers } from "../mistakes.mjs";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, selectField } from "../pieces/fields.mjs";
import { draft } from "../pieces/form.mjs";
import { notice, readOnlyNotice } from "../pieces/notice.mjs";
import { Preview } from "../preview.mjs";
import { designFields } from "./design-fields.mjs";
import { blanksIn, designOf, fieldsOf, OPTIONAL, partsOf, ROOMS } from "./draft.mjs";
import { kindOf, statTiles } from "./figures.mjs";
import { byName } from "./people.mjs";

/**
 * @typedef {(vehicle?: string) => unknown} OnClose  Told of the vehicle, if one was made.
 *
 * @typedef {object} Purpose
 * @property {"create" | "adopt" | "refit"} action
 * @property {(context: Context) => Partial<Design>} current  What its fields hold until touched.
 * @property {(context: Context, design: Design, fields: {hidden: boolean, changes: Fields}) => Promise<string>} commit
 * @property {(context: Context, catalogue: VehicleCatalogue, clear: () => void) => unknown} [above]
 * @property {boolean} [named]
 */

/**
 * A new vehicle, from the catalogue or by hand.
 * @param {Host} host
 * @param {OnClose} onClose
 */
export function creationForm({ create }, onClose) {
  let picked = "";
  /** @type {Purpose["current"]} */
  const current = ({ view }) =>
    view.campaign.catalogue?.vehicles.find(({ design }) => design.name === picked)?.design ?? {};

  /** @type {NonNullable<Purpose["above"]>} */
  function above(context, { vehicles }, clear) {
    const { t } = context;
    const model = vehicles.find(({ design }) => design.name === picked);
    const options = vehicles
      .map(({ design }) => design)
      .sort(byName)
      .map((design) => ({
        value: design.name,
        label: `${design.name} · ${kindOf(context, design)}`,
      }));
    /** @param {string} name */
    function set(name) {
      picked = name;
      clear();
    }
    return html`
      ${selectField({
        label: t("vehicle.form.model"),
        value: picked,
        set,
        options: [{ value: "", label: t("vehicle.form.by_hand") }, ...options],
      })}
      ${model ? html`<small>${t(`vehicle.source.${model.source}`)}</small>` : nothing}`;
  }

  /** @type {Purpose["commit"]} */
  async function commit({ send }, design, { hidden }) {
    if (create) return create(design, hidden);
    const vehicle = randomId();
    await send("vehicle.create", { vehicle, hidden, ...design });
    return vehicle;
  }

  return designForm({ action: "create", current, above, commit }, onClose);
}

/**
 * An actor's own figures, for the GM to correct before it becomes a vehicle.
 * @param {Adoptable} actor
 * @param {Host} host
 * @param {OnClose} onClose
 */
export function adoptionForm({ id, design, claims }, { create }, onClose) {
  /** @type {Purpose["above"]} */
  const above = ({ t }) =>
    notice({
      title: t("vehicle.adopt.check"),
      body: claims.length ? t("vehicle.adopt.claims", { claims }) : null,
      look: "question",
    });
  /** @type {Purpose["commit"]} */
  const commit = async (_, corrected, { hidden }) => (await create?.(corrected, hidden, id)) ?? id;
  return designForm({ action: "adopt", current: () => design, above, commit }, onClose);
}

/**
 * @param {VehicleSheet} vehicle
 * @param {Host} host
 * @param {OnClose} onClose
 */
export function refitForm({ id, design, has_actor }, { rename }, onClose) {
  /** @type {Purpose["commit"]} */
  async function commit({ send }, whole, { changes }) {
    // An actor's name is Foundry's, and the service follows it.
    await send("vehicle.refit", {
      vehicle: id,
      ...partsOf(whole, changes),
      ...(has_actor && { name: undefined }),
    });
    if (has_actor && changes.name) await rename?.(id, changes.name);
    return id;
  }
  const named = !has_actor || Boolean(rename);
  return designForm(
    { action: "refit", current: ({ view }) => view.vehicles[id]?.design ?? design, named, commit },
    onClose,
  );
}

/**
 * @param {Purpose} purpose
 * @param {OnClose} onClose
 * @returns {Panel}
 */
function designForm({ action, current, commit, above, named = true }, onClose) {
  const preview = new Preview("vehicle.preview");

  return (context) => {
    const { view, t } = context;
    const { catalogue } = view.campaign;
    if (!catalogue) return readOnlyNotice(context);
    /** @type {Fields} */
    const held = { ...fieldsOf(current(context)), hidden: false };
    const edits = draft(context, `design:${action}`, held, "vehicle.field", OPTIONAL);
    const { hidden, ...values } = edits.values;
    const design = designOf(values);
    const fields = blanksIn(values).map((key) => ({ key: `ui.vehicle.field.${key}` }));
    preview.follow(context, fields.length ? null : { ...design });
    const refusal = edits.heed(preview);
    async function save() {
      requireNumbers(design);
      const vehicle = await commit(context, design, { hidden, changes: edits.changes });
      edits.clear();
      onClose(vehicle);
    }

    return html`
      ${readOnlyNotice(context)}
      <form class="cp-form" aria-label=${t(`vehicle.form.title.${action}`)}>
        <h2 class="cp-title">${t(`vehicle.form.title.${action}`)}</h2>
        ${above?.(context, catalogue, edits.clear)}
        ${designFields(context, edits, catalogue, named)}
        ${action === "refit" ? nothing : checkbox(/** @type {any} */ (edits.field("hidden")))}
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
            run: () => edits.checked(save()),
          })}
        </div>
      </form>`;
  };
}

/**
 * @param {Context} context
 * @param {DesignPreview} figures
 */
const whatItCarries = ({ t, text }, { capacity }) =>
  statTiles(ROOMS.map((room) => [t(`vehicle.room.${room}`), text(capacity[room])]));
