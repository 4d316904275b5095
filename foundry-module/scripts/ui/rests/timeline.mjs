/** @import {RestMember, RestView} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { inPartyOrder } from "../party.mjs";
import { disclosure, ledger } from "../pieces/disclosure.mjs";
import { icon } from "../pieces/icon.mjs";
import { meter } from "../pieces/meter.mjs";
import { portraitOf } from "../pieces/portrait.mjs";
import { signed } from "../wording.mjs";
import { stopButton } from "./interrupt.mjs";

/**
 * A bar for each character across the days of the rest: time passed, time to go and time saved.
 * @param {Context} context
 * @param {RestView} rest
 */
export function timeline(context, rest) {
  const members = inPartyOrder(context.view, rest.members);
  return html`
    <div class="cp-timeline">
      ${rest.days.length > 1 ? dayScale(context, rest) : nothing}
      ${members.map((member) => memberRow(context, rest, member))}
    </div>`;
}

/**
 * @param {RestView} rest
 * @returns {number} The seconds that the whole width stands for.
 */
const spanOf = ({ days, started_at, full_ends_at }) =>
  (days.length > 1 ? days[days.length - 1].ends_at : full_ends_at) - started_at;

/**
 * @param {Context} context
 * @param {RestView} rest
 */
const dayScale = ({ t }, { days }) => html`
  <div class="cp-scale">
    <small>${t("timeline.day")}</small>
    <ol aria-label=${t("timeline.day")}>
      ${days.map(
        ({ today }, index) => html`<li aria-current=${today ? "date" : nothing}>${index + 1}</li>`,
      )}
    </ol>
    <small>${t("timeline.ends")}</small>
  </div>`;

/**
 * @param {Context} context
 * @param {RestView} rest
 * @param {RestMember} member
 */
function memberRow(context, rest, member) {
  const { t, text } = context;
  const { name, began_at, ends_at, remaining, ready, penalty, shortened_by } = member;
  const bar = meter(
    [
      ["absent", began_at - rest.started_at],
      ["held", ends_at - began_at - remaining],
      ["coming", remaining],
    ],
    spanOf(rest),
    ready ? t("rest.time_up") : t("rest.to_go", { length: { seconds: remaining } }),
    rest.days.slice(1).map((day) => day.starts_at - rest.started_at),
  );
  const when = ready ? t("timeline.ready") : t("timeline.in", { length: { seconds: remaining } });
  const summary = html`
    <span class="cp-who">
      ${portraitOf(context, member)}
      <b class="cp-name" title=${name}>${name}</b>
      ${penalty ? html`<span class="cp-tag" data-look="failure" title=${t("timeline.penalty")}>${signed(penalty)}</span>` : nothing}
    </span>
    ${bar}
    <span class="cp-ends">
      ${shortened_by.map(icon)}
      <span>
        ${context.view.characters[member.character]?.dead ? t("party.dead") : when}
        <small class="cp-line">${text({ moment: ends_at })}</small>
      </span>
    </span>`;
  const key = `member:${rest.id}:${member.character}`;
  return disclosure(context, { key, summary, look: "cp-member" }, working(context, rest, member));
}

/**
 * @param {Context} context
 * @param {RestView} rest
 * @param {RestMember} member
 */
function working(context, rest, member) {
  const { t, text } = context;
  const tasks = member.shortened_by.map((task) => t(`task.${task}.name`));
  /** @type {[string, string][]} */
  const shortened = [
    [t("timeline.full_end"), text({ moment: member.full_ends_at })],
    [t("timeline.shortened", { tasks }), text({ seconds: member.full_ends_at - member.ends_at })],
  ];
  return html`
    ${ledger([
      [t("timeline.began"), text({ moment: member.began_at })],
      ...(tasks.length && !member.ready && member.ends_at < member.full_ends_at ? shortened : []),
      [t("timeline.ends"), text({ moment: member.ends_at })],
      [t("timeline.penalty"), member.penalty ? signed(member.penalty) : t("none")],
    ])}
    ${
      member.mine && !member.ready
        ? html`<div class="cp-actions">
            <small class="cp-grow">${text(member.if_interrupted)}</small>
            ${stopButton(context, rest.id, member, "timeline")}
          </div>`
        : nothing
    }`;
}
