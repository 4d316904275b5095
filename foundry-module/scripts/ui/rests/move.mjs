/** @import {RestPreview, RestView} from "#wire" */
/** @import {Context, Panel} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { randomId } from "../../link/ids.mjs";
import { inPartyOrder } from "../party.mjs";
import { differences } from "../pieces/edits.mjs";
import { readOnlyNotice } from "../pieces/notice.mjs";
import { portraitOf } from "../pieces/portrait.mjs";
import { Preview } from "../preview.mjs";
import { dialogFooter } from "./dialog.mjs";
import { siteArguments, siteDraft, siteFields, siteFieldsOf } from "./site.mjs";

/**
 * Changes the site of a rest under way. It opens as the rest stands, and sends what differs.
 * @param {RestView} rest
 * @param {() => unknown} onClose
 * @returns {Panel}
 */
export function moveDialog({ id, kind, place, choices }, onClose) {
  const key = randomId();
  const preview = new Preview("rest.preview_move");

  return (context) => {
    const { view, send, t } = context;
    if (!view.campaign.rules) return readOnlyNotice(context);
    const rules = { ...view.campaign.rules, ...choices };

    const current = siteFieldsOf(view.rests[id]?.place ?? place);
    const edits = siteDraft(context, key, current);
    const { players_roll } = edits.values;
    const [before, after] = [current, edits.values].map((each) => siteArguments(each, rules));
    // Nothing carries over to another site or place, so for one all is sent.
    const stays = before.site === after.site && before.place === after.place;
    const changes = stays ? differences(before, after) : after;
    preview.follow(context, { ...changes, rest: id, benefit: undefined });
    const members = inPartyOrder(context.view, preview.answer?.members ?? []);
    const finishes = members.some(({ warnings }) =>
      warnings.some(({ key }) => key === "rest.would_end"),
    );
    return html`
      ${readOnlyNotice(context)}
      <form class="cp-form" aria-label=${t("rest.move")}>
        ${siteFields(context, rules, edits, kind, preview.answer?.camp, finishes)}
        ${members.length ? html`<div class="cp-roster">${members.map((member) => ending(context, member))}</div>` : nothing}
        ${dialogFooter(context, edits, preview.refusal, onClose, {
          label: t(finishes ? "dialog.move_and_finish" : "dialog.move"),
          icon: "place",
          run: () => edits.checked(send("rest.move", { ...changes, rest: id, players_roll })),
        })}
      </form>`;
  };
}

/**
 * @param {Context} context
 * @param {RestPreview["members"][number]} member
 */
const ending = (context, member) => html`
  <div class="cp-row">
    ${portraitOf(context, member)}
    <span class="cp-grow">
      <b>${member.name}</b>
      ${member.warnings.map((warning) => html`<small class="cp-line cp-caution">${context.text(warning)}</small>`)}
    </span>
    ${member.ends_at === null ? nothing : html`<small>${context.t("dialog.until", { time: { moment: member.ends_at } })}</small>`}
  </div>`;
