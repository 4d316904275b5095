/** @import {Context, Panel} from "../context.mjs" */
/** @import {Draft} from "./draft.mjs" */
/** @import {Design, DesignPreview, VehicleCatalogue, VehicleSheet} from "#wire" */
/** @import {Adoptable, Host} from "./host.mjs" */
import { html, nothing } from "lit-html";
import { randomId } from "../../link/ids.mjs";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, selectField } from "../pieces/fields.mjs";
import { notice, readOnlyNotice } from "../pieces/notice.mjs";
import { Preview } from "../preview.mjs";
import { designFields } from "./design-fields.mjs";
import { blanksIn, designOf, draftOf, ROOMS } from "./draft.mjs";
import { kindOf, statTiles } from "./figures.mjs";
import { byName } from "./people.mjs";

/**
 * @typedef {(vehicle?: string) => unknown} OnClose  Told of the vehicle, if one was made.
 *
 * @typedef {object} Purpose
 * @property {"create" | "adopt" | "refit"} action
 * @property {Draft} draft
 * @property {(context: Context, design: Design, hidden: boolean) => Promise<string>} commit
 * @property {(context: Context, catalogue: VehicleCatalogue) => unknown} [above]
 * @property {boolean} [named]
 */

/**
 * A new vehicle, from the catalogue or by hand.
 * @param {Host} host
 * @param {OnClose} onClose
 */
export function creationForm({ create }, onClose) {
  const draft = draftOf({});
  let picked = "";

  /** @type {NonNullable<Purpose["above"]>} */
  function above(context, { vehicles }) {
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
      const { design = {} } = vehicles.find((each) => each.design.name === name) ?? {};
      Object.assign(draft, draftOf(design));
      context.refresh();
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
  async function commit({ send }, design, hidden) {
    if (create) return create(design, hidden);
    const vehicle = randomId();
    await send("vehicle.create", { vehicle, hidden, ...design });
    return vehicle;
  }

  return designForm({ action: "create", draft, above, commit }, onClose);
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
  const commit = async (_, corrected, hidden) => (await create?.(corrected, hidden, id)) ?? id;
  return designForm({ action: "adopt", draft: draftOf(design), above, commit }, onClose);
}

/**
 * @param {VehicleSheet} vehicle
 * @param {Host} host
 * @param {OnClose} onClose
 */
export function refitForm({ id, design, has_actor }, { rename }, onClose) {
  /** @type {Purpose["commit"]} */
  async function commit({ send }, changed) {
    // An actor's name is Foundry's, and the service follows it.
    await send("vehicle.refit", {
      vehicle: id,
      ...changed,
      ...(has_actor && { name: design.name }),
    });
    if (has_actor && changed.name !== design.name) await rename?.(id, changed.name);
    return id;
  }
  const named = !has_actor || Boolean(rename);
  return designForm({ action: "refit", draft: draftOf(design), named, commit }, onClose);
}

/**
 * @param {Purpose} purpose
 * @param {OnClose} onClose
 * @returns {Panel}
 */
function designForm({ action, draft, commit, above, named = true }, onClose) {
  const preview = new Preview("vehicle.preview");
  let hidden = false;

  return (context) => {
    const { view, refresh, t, text } = context;
    const { catalogue } = view.campaign;
    if (!catalogue) return readOnlyNotice(context);
    const design = designOf(draft);
    const fields = blanksIn(draft).map((key) => ({ key: `ui.vehicle.field.${key}` }));
    preview.follow(context, fields.length ? null : { ...design });

    const secrecy = checkbox({
      label: t("vehicle.field.hidden"),
      value: hidden,
      set(value) {
        hidden = value;
        refresh();
      },
    });
    return html`
      ${readOnlyNotice(context)}
      <form class="cp-form" novalidate aria-label=${t(`vehicle.form.title.${action}`)}>
        <h2 class="cp-title">${t(`vehicle.form.title.${action}`)}</h2>
        ${above?.(context, catalogue)}
        ${designFields(context, draft, catalogue, named)}
        ${action === "refit" ? nothing : secrecy}
        <div class="cp-actions cp-footer">
          ${preview.answer ? whatItCarries(context, preview.answer) : nothing}
          ${preview.refusal ? html`<p class="cp-refusal" role="alert">${text(preview.refusal)}</p>` : nothing}
          ${actionButton(context, { key: "cancel", label: t("cancel"), local: true, run: () => onClose() })}
          ${actionButton(context, {
            key: "commit",
            label: t(`vehicle.form.commit.${action}`),
            look: "primary",
            submits: true,
            blocked: fields.length ? { key: "ui.vehicle.form.blank", values: { fields } } : null,
            run: () => commit(context, design, hidden).then(onClose),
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
