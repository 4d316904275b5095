/** @import {BenefitInput, CharacterSummary, RestPreview, Text} from "#wire" */
/** @import {RestKind} from "./resting.mjs" */
/** @import {Context, Panel} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { partyIn } from "../party.mjs";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, tiles } from "../pieces/fields.mjs";
import { readOnlyNotice } from "../pieces/notice.mjs";
import { portraitOf } from "../pieces/portrait.mjs";
import { Preview } from "../preview.mjs";
import { siteAfloat } from "../vehicles/people.mjs";
import { KINDS, notResting } from "./resting.mjs";
import { countsSupply, knownSite, siteArguments, siteDraft, siteFields } from "./site.mjs";

/**
 * @typedef {object} Prefill
 * @property {string[]} [characters]  By default, everyone who is not resting.
 * @property {string[]} [followers]  NPCs and mounts that rest with them.
 * @property {RestKind} [kind]
 * @property {string} [site]
 * @property {string} [weather]
 * @property {BenefitInput} [benefit]
 */

/**
 * Sets up a rest and shows what it would be. Nothing changes until the GM commits.
 * @param {Prefill & {onClose: (committed: boolean) => unknown}} options
 * @returns {Panel}
 */
export function restDialog({ onClose, ...prefill }) {
  const draft = {
    ...siteDraft(prefill),
    kind: prefill.kind ?? "long",
    ticked: prefill.characters,
    consume_supply: false,
  };
  // Until the GM chooses, a party aboard a ship rests at sea, wherever the map puts it.
  let siteChosen = false;
  const preview = new Preview("rest.preview");

  return (context) => {
    const { view, send, t } = context;
    const { rules } = view.campaign;
    if (!rules) return readOnlyNotice(context);

    /** @param {Partial<typeof draft>} changes */
    function change(changes) {
      Object.assign(draft, changes);
      siteChosen ||= "site" in changes;
      context.refresh();
    }

    const everyone = partyIn(view).map(({ id }) => id);
    draft.ticked ??= notResting(view).map(({ id }) => id);
    if (!siteChosen) {
      draft.site = siteAfloat(view.vehicles, draft.ticked) ?? knownSite(siteDraft(prefill), rules);
    }
    draft.site = knownSite(draft, rules);
    const characters = everyone.filter((id) => draft.ticked?.includes(id));
    const followers = prefill.followers?.filter((id) => id in view.characters);
    const { kind, consume_supply, players_roll } = draft;
    const party = { ...siteArguments(draft, rules), characters, followers, kind, consume_supply };
    preview.follow(context, characters.length ? { ...party, benefit: null } : null);

    const kinds = tiles({
      label: t("dialog.kind"),
      value: kind,
      set: (kind) => change({ kind: /** @type {RestKind} */ (kind) }),
      options: KINDS.map((value) => ({ value, label: t(`rest.${value}`) })),
    });
    const supply = checkbox({
      label: t("dialog.consume_supply"),
      value: consume_supply,
      set: (consume_supply) => change({ consume_supply }),
    });
    return html`
      ${readOnlyNotice(context)}
      <form class="cp-form" aria-label=${t("tracker.start")}>
        ${kinds}
        ${siteFields(context, rules, draft, change, preview.answer?.camp)}
        ${kind === "long" && countsSupply(view) ? supply : nothing}
        ${whoRests(context, characters, preview.answer, (ticked) => change({ ticked }))}
        ${followers?.length ? html`<p>${t("dialog.followers", { names: followers.map((id) => view.characters[id].name) })}</p>` : nothing}
        ${dialogFooter(context, preview.refusal, onClose, {
          label: t("dialog.start"),
          icon: "moon",
          blocked: obstacle(characters, preview.answer),
          run: () => send("rest.start", { ...party, players_roll }),
        })}
      </form>`;
  };
}

/**
 * @param {Context} context
 * @param {Text | null} refusal  Of the preview.
 * @param {(committed: boolean) => unknown} onClose
 * @param {{label: string, icon: string, blocked?: Text | null, run: () => Promise<unknown>}} commit
 */
export const dialogFooter = (context, refusal, onClose, commit) => html`
  <div class="cp-actions cp-footer">
    ${refusal ? html`<p class="cp-refusal" role="alert">${context.text(refusal)}</p>` : nothing}
    ${actionButton(context, { key: "cancel", label: context.t("cancel"), local: true, run: () => onClose(false) })}
    ${actionButton(context, {
      ...commit,
      key: "commit",
      look: "primary",
      submits: true,
      run: () => commit.run().then(() => onClose(true)),
    })}
  </div>`;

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
 * @param {string[]} ticked
 * @param {RestPreview | null} preview
 * @param {(ticked: string[]) => void} set
 */
function whoRests(context, ticked, preview, set) {
  const { view, t, text } = context;
  const everyone = partyIn(view);

  /** @param {CharacterSummary} character */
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
        ${member && !member.blocked && member.ends_at !== null ? html`<small>${t("dialog.until", { time: { moment: member.ends_at } })}</small>` : nothing}
      </label>`;
  }

  return html`
    <fieldset class="cp-fieldset">
      <legend class="cp-heading">${t("dialog.who")}</legend>
      ${everyone.length ? html`<div class="cp-roster">${everyone.map(row)}</div>` : html`<p>${t("dialog.no_characters")}</p>`}
    </fieldset>`;
}
