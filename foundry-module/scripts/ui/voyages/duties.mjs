/** @import {Sailor, VoyageEntry} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { inPartyOrder } from "../party.mjs";
import { actionButton } from "../pieces/button.mjs";
import { odds } from "../pieces/meter.mjs";
import { tag } from "../pieces/tag.mjs";
import { percent, signed } from "../wording.mjs";

const DUTIES = /** @type {const} */ (["navigator", "fisher", "lookout"]);

/** @param {string} duty */
const nameOf = (duty) => ({ key: `voyage.duty.${duty}` });

/**
 * Who rolls what, and each character's choice of duty.
 * @param {Context} context
 * @param {string} id
 * @param {VoyageEntry} voyage
 */
export function duties(context, id, { watches, sailors }) {
  const held = watches.map(({ duty, name, chance }) => ({
    text: { key: "voyage.holds_duty", values: { duty: nameOf(duty), who: name } },
    chance,
  }));
  return html`
    <h3 class="cp-heading">${context.t("voyage.duties")}</h3>
    ${odds(context, held)} ${inPartyOrder(context.view, sailors).map((each) => sailorRow(context, id, each, sailors))}`;
}

/**
 * @param {Context} context
 * @param {string} voyage
 * @param {Sailor} sailor
 * @param {Sailor[]} company
 */
function sailorRow(context, voyage, sailor, company) {
  const { character, name, duty, resting, hungry, odds: chances } = sailor;
  const { t, text, send, view } = context;
  const penalty = signed(view.campaign.voyages?.penalty ?? 0);
  /** @param {string} choice  What was refused while another player held it goes with them. */
  const rival = (choice) => company.find((each) => each.duty === choice && !each.odds)?.character;
  /** @type {(choice: typeof DUTIES[number], chance: import("#wire").DutyOdds) => unknown} */
  const option = (choice, chance) => html`
    <div>
      ${actionButton(context, {
        key: `duty:${character}:${choice}`,
        basis: rival(choice),
        label: text(nameOf(choice)),
        pressed: duty === choice,
        run: () =>
          send("voyage.assign", { voyage, character, duty: duty === choice ? null : choice }),
      })}
      <small>${t("voyage.odds", { working: percent(chance.working), resting: percent(chance.resting), penalty })}</small>
    </div>`;
  return html`
    <div class="cp-sailor" role="group" aria-label=${name}>
      <p>
        <b>${name}</b> ${resting ? tag(t("voyage.resting", { penalty }), "open") : nothing}
        ${view.characters[character]?.hidden ? tag(t("log.seen_by.gm")) : nothing}
        ${hungry ? tag(t("voyage.hungry"), "failure") : nothing}
      </p>
      ${chances ? DUTIES.map((choice) => option(choice, chances[choice])) : nothing}
    </div>`;
}
