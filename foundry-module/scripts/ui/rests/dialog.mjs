/** @import {BenefitInput, CharacterSummary, RestPreview, Text} from "#wire" */
/** @import {RestKind} from "./resting.mjs" */
/** @import {Context, Panel} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { randomId } from "../../link/ids.mjs";
import { partyIn } from "../party.mjs";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, tiles } from "../pieces/fields.mjs";
import { draft } from "../pieces/form.mjs";
import { readOnlyNotice, refusalNote } from "../pieces/notice.mjs";
import { portraitOf } from "../pieces/portrait.mjs";
import { Preview } from "../preview.mjs";
import { siteAfloat } from "../vehicles/people.mjs";
import { KINDS, partyAwake } from "./resting.mjs";
import { knownSite, siteArguments, siteDraft, siteFields, siteFieldsOf } from "./site.mjs";

/**
 * @typedef {object} Prefill
 * @property {string[]} [characters]  By default, everyone who is not resting.
 * @property {string[]} [followers]  NPCs and mounts that rest with them.
 * @property {RestKind} [kind]
 * @property {string} [place]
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
  const key = randomId();
  const preview = new Preview("rest.preview");

  return (context) => {
    const { view, send, t } = context;
    const { rules } = view.campaign;
    if (!rules) return readOnlyNotice(context);

    const { values, field } = draft(
      context,
      `${key}:who`,
      {
        kind: prefill.kind ?? "long",
        who: prefill.characters ?? partyAwake(view),
        consume_supply: false,
      },
      "dialog",
    );
    const { kind, who, consume_supply } = values;
    const mapped = siteFieldsOf(prefill);
    // Until the GM chooses, a party aboard a ship rests at sea, wherever the map puts it.
    const afloat = siteAfloat(view.vehicles, who);
    const own = { ...mapped, site: knownSite(mapped, rules) };
    const edits = siteDraft(context, key, own, afloat ? siteFieldsOf({ site: afloat }) : null);
    /** @param {string[]} ticked  A site whose fields have been filled in counts as chosen. */
    function setWho(ticked) {
      if (!edits.unchanged) edits.goTo(edits.values.place, edits.values.site);
      field("who").set(ticked);
    }
    const characters = partyIn(view)
      .map(({ id }) => id)
      .filter((id) => who.includes(id));
    const followers = prefill.followers?.filter(
      (id) => id in view.characters && !view.characters[id].dead,
    );
    const party = {
      ...siteArguments(edits.values, rules),
      characters,
      followers,
      kind,
      consume_supply,
    };
    preview.follow(context, characters.length ? { ...party, benefit: null } : null);

    const kinds = tiles({
      ...field("kind", t("dialog.kind")),
      options: KINDS.map((value) => ({ value, label: t(`rest.${value}`) })),
    });
    const supply = checkbox(field("consume_supply", t("dialog.consume_supply")));
    return html`
      ${readOnlyNotice(context)}
      <form class="cp-form" aria-label=${t("tracker.start")}>
        ${kinds}
        ${siteFields(context, rules, edits, kind, preview.answer?.camp)}
        ${kind === "long" ? supply : nothing}
        ${whoRests(context, characters, preview.answer, setWho)}
        ${followers?.length ? html`<p>${t("dialog.followers", { names: followers.map((id) => view.characters[id].name) })}</p>` : nothing}
        ${dialogFooter(context, edits, preview.refusal, onClose, {
          label: t("dialog.start"),
          icon: "moon",
          blocked: obstacle(characters, preview.answer),
          run: () =>
            edits.checked(
              send("rest.start", { ...party, players_roll: edits.values.players_roll }),
            ),
        })}
      </form>`;
  };
}

/**
 * @param {Context} context
 * @param {Pick<ReturnType<typeof draft>, "cancelButton" | "clear">} edits
 * @param {Text | null} refusal  Of the preview.
 * @param {(committed: boolean) => unknown} onClose
 * @param {{label: string, icon: string, blocked?: Text | null, run: () => Promise<unknown>}} commit
 */
export const dialogFooter = (context, edits, refusal, onClose, commit) => html`
  <div class="cp-actions cp-footer">
    ${refusalNote(context, refusal)}
    ${edits.cancelButton(() => onClose(false), true)}
    ${actionButton(context, {
      ...commit,
      key: "commit",
      look: "primary",
      submits: true,
      run: () =>
        commit
          .run()
          .then(edits.clear)
          .then(() => onClose(true)),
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
