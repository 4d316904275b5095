/** @import {Benefit, Character, RestKind, RestPreview, Text} from "../../link/protocol.mjs" */
/** @import {Context, Panel} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { partyIn } from "../party.mjs";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, tiles } from "../pieces/fields.mjs";
import { odds } from "../pieces/meter.mjs";
import { readOnlyNotice } from "../pieces/notice.mjs";
import { portraitOf } from "../pieces/portrait.mjs";
import { Preview } from "../preview.mjs";
import { siteAfloat } from "../vehicles/people.mjs";
import { isResting, KINDS } from "./resting.mjs";
import { siteArguments, siteDraft, siteFields } from "./site.mjs";

/**
 * @typedef {object} Prefill
 * @property {string[]} [characters]  By default, everyone who is not resting.
 * @property {string[]} [followers]  NPCs and mounts that rest with them.
 * @property {RestKind} [kind]
 * @property {string} [site]
 * @property {string} [weather]
 * @property {Benefit} [benefit]
 * @property {string} [rest]  Moves this rest to another site instead of starting one.
 */

/**
 * Sets up a rest and shows what it would be. Nothing changes until the GM commits.
 * @param {Prefill & {onClose: (committed: boolean) => unknown}} options
 * @returns {Panel}
 */
export function restDialog({ rest, onClose, ...prefill }) {
  const draft = { ...siteDraft(prefill), kind: prefill.kind ?? "long", ticked: prefill.characters };
  // Until the GM chooses, a party aboard a ship rests at sea, wherever the map puts it.
  let siteChosen = Boolean(rest);
  /** @type {{haven?: boolean, consume_supply?: boolean}} Level Up's, as far as the GM has said. */
  const provisions = {};
  /** @type {Preview<RestPreview>} */
  const preview = new Preview("rest.preview");

  return (context) => {
    const { view, send, t } = context;
    const { rules } = view.campaign;
    if (!rules) return readOnlyNotice(context);

    /** @param {Partial<typeof draft>} changes */
    function change(changes) {
      Object.assign(draft, changes);
      siteChosen ||= "site" in changes;
      if ("site" in changes) provisions.haven = undefined;
      context.refresh();
    }

    /** @param {"haven" | "consume_supply"} name @param {boolean} usual */
    const provision = (name, usual) =>
      checkbox({
        label: t(`dialog.${name}`),
        value: provisions[name] ?? usual,
        set(value) {
          provisions[name] = value;
          context.refresh();
        },
      });

    const everyone = partyIn(view).map(({ id }) => id);
    draft.ticked ??= everyone.filter((id) => !isResting(view, id));
    if (!siteChosen) draft.site = siteAfloat(view.vehicles, draft.ticked) ?? prefill.site ?? "";
    if (!rules.sites[draft.site]) draft.site = Object.keys(rules.sites)[0];
    const characters = everyone.filter((id) => draft.ticked?.includes(id));
    const followers = prefill.followers?.filter((id) => id in view.characters);
    const where = { ...siteArguments(draft, rules), haven: provisions.haven };
    const hasHavens = Object.values(view.characters).some(({ supply }) => supply !== undefined);
    const asksHaven = hasHavens && draft.kind === "long";
    const party = { ...where, ...provisions, characters, followers, kind: draft.kind };
    if (!rest) preview.follow(context, characters.length ? { ...party, benefit: undefined } : null);

    const commit = () => (rest ? send("rest.move", { rest, ...where }) : send("rest.start", party));
    const kinds = tiles({
      label: t("dialog.kind"),
      value: draft.kind,
      set: (kind) => change({ kind: /** @type {RestKind} */ (kind) }),
      options: KINDS.map((value) => ({ value, label: t(`rest.${value}`) })),
    });
    return html`
      ${readOnlyNotice(context)}
      <form class="cp-form" aria-label=${t(rest ? "rest.move" : "tracker.start")}>
        ${rest ? nothing : kinds}
        ${siteFields(context, rules, draft, change)}
        ${asksHaven ? provision("haven", rules.sites[draft.site].haven) : nothing}
        ${asksHaven && !rest ? provision("consume_supply", false) : nothing}
        ${preview.answer?.camp ? campOdds(context, preview.answer.camp) : nothing}
        ${rest ? nothing : whoRests(context, characters, preview.answer, (ticked) => change({ ticked }))}
        ${followers?.length ? html`<p>${t("dialog.followers", { names: followers.map((id) => view.characters[id].name) })}</p>` : nothing}
        <div class="cp-actions cp-footer">
          ${preview.refusal ? html`<p class="cp-refusal" role="alert">${context.text(preview.refusal)}</p>` : nothing}
          ${actionButton(context, { key: "cancel", label: t("cancel"), local: true, run: () => onClose(false) })}
          ${actionButton(context, {
            key: "commit",
            label: t(rest ? "dialog.move" : "dialog.start"),
            icon: rest ? "place" : "moon",
            look: "primary",
            submits: true,
            blocked: rest ? null : obstacle(characters, preview.answer),
            run: () => commit().then(() => onClose(true)),
          })}
        </div>
      </form>`;
  };
}

/**
 * @param {string[]} characters
 * @param {RestPreview | null} preview
 * @returns {Text | null | undefined}
 */
function obstacle(characters, preview) {
  if (!characters.length) return { key: "ui.dialog.nobody" };
  return preview?.members.find((member) => member.blocked && characters.includes(member.character))
    ?.blocked;
}

/**
 * @param {Context} context
 * @param {NonNullable<RestPreview["camp"]>} camp
 */
const campOdds = (context, camp) => html`
  <section class="cp-stack cp-box" aria-label=${context.t("dialog.odds")}>
    <p><b>${context.t("dialog.odds")}</b> <small>${context.t("dialog.camp_check", { dc: camp.dc })}</small></p>
    ${odds(context, camp.odds)}
  </section>`;

/**
 * @param {Context} context
 * @param {string[]} ticked
 * @param {RestPreview | null} preview
 * @param {(ticked: string[]) => void} set
 */
function whoRests(context, ticked, preview, set) {
  const { view, t, text } = context;
  const everyone = partyIn(view);

  /** @param {Character} character */
  function row({ id, name, hp, supply }) {
    const isTicked = ticked.includes(id);
    const member = isTicked ? preview?.members.find(({ character }) => character === id) : null;
    const cautions = member?.blocked ? [member.blocked] : (member?.warnings ?? []);
    const toggle = () => set(isTicked ? ticked.filter((other) => other !== id) : [...ticked, id]);
    return html`
      <label class="cp-row">
        <input type="checkbox" .checked=${isTicked} @change=${toggle} />
        ${portraitOf(context, { character: id, name })}
        <span class="cp-grow">
          <b>${name}</b>
          ${hp ? html`<small>${t("recovery.hp", { value: hp.value, max: hp.max })}</small>` : nothing}
          ${supply === undefined ? nothing : html`<small>${t("dialog.supply", { held: supply })}</small>`}
          ${cautions.map((caution) => html`<small class="cp-line cp-caution">${text(caution)}</small>`)}
        </span>
        ${member && !member.blocked ? html`<small>${t("dialog.until", { time: { moment: member.ends_at } })}</small>` : nothing}
      </label>`;
  }

  return html`
    <fieldset class="cp-fieldset">
      <legend class="cp-heading">${t("dialog.who")}</legend>
      ${everyone.length ? html`<div class="cp-roster">${everyone.map(row)}</div>` : html`<p>${t("dialog.no_characters")}</p>`}
    </fieldset>`;
}
