/** @import {CharacterSummary, GameClock} from "#wire" */
/** @import {Context, Panel} from "./context.mjs" */
/** @import {Resume} from "./gm-notices.mjs" */
import { html, nothing } from "lit-html";
import { dateOf } from "./dates.mjs";
import { gmNotices } from "./gm-notices.mjs";
import { recentOutcomes } from "./log.mjs";
import { partyIn } from "./party.mjs";
import { actionButton } from "./pieces/button.mjs";
import { textField } from "./pieces/fields.mjs";
import { draft, form, NO_NUMBER } from "./pieces/form.mjs";
import { icon } from "./pieces/icon.mjs";
import { meter } from "./pieces/meter.mjs";
import { readOnlyNotice } from "./pieces/notice.mjs";
import { portraitOf } from "./pieces/portrait.mjs";
import { tag } from "./pieces/tag.mjs";
import { inPlay } from "./subjects.mjs";

const HOUR = 3600;

/**
 * The date, and how each character is and what they are busy with. The GM passes time here.
 * @param {{resume?: Resume}} [host]
 * @returns {Panel}
 */
export const partyAtAGlance = (host) => (context) => {
  const { view, isGm, t, text } = context;
  const { clock } = view.campaign;
  if (!clock) return readOnlyNotice(context);
  const characters = partyIn(view);
  return html`
    ${readOnlyNotice(context)}
    <header>
      <small>${t("party.year", { year: String(dateOf(view, clock.now)?.year ?? 0) })}</small>
      <h2 class="cp-title">${text({ moment: clock.now })}</h2>
    </header>
    ${gmNotices(context, host?.resume)}
    ${isGm ? passTime(context, clock) : nothing}
    <section class="cp-stack">
      <h3 class="cp-heading">${t("party.characters")}</h3>
      ${
        characters.length
          ? html`<ul class="cp-roster cp-glance">${characters.map((each) => row(context, each))}</ul>`
          : html`<div class="cp-empty">
              ${icon("party")}<b>${t("party.empty")}</b>
              <p>${t("party.empty_advice")}</p>
            </div>`
      }
    </section>
    ${recentOutcomes(context, "table")}`;
};

/**
 * @param {Context} context
 * @param {GameClock} clock
 */
function passTime(context, { day_seconds }) {
  const { t } = context;
  const key = "pass";
  const blank = { days: NO_NUMBER, hours: NO_NUMBER };
  const { values, field, submit } = draft(context, key, blank, "party");
  const seconds = Math.round((values.days ?? 0) * day_seconds + (values.hours ?? 0) * HOUR);
  return form(
    t("party.pass"),
    html`
      <div class="cp-actions cp-passing">
        ${textField(field("days"))}${textField(field("hours"))}
        ${actionButton(context, {
          key,
          label: t("party.pass"),
          icon: "skip",
          look: "primary",
          submits: true,
          blocked: seconds > 0 ? null : { key: "ui.party.no_time" },
          run: () =>
            submit("clock.advance", { seconds: Math.min(seconds, Number.MAX_SAFE_INTEGER) }),
        })}
      </div>
      <small>${t("party.downtime")}</small>`,
    "cp-stack cp-box",
  );
}

/**
 * @param {Context} context
 * @param {CharacterSummary} character
 */
function row(context, { id, name, hp, dead }) {
  const { view, isGm, t, send } = context;
  const honor = inPlay(view, "honor") && view.honor[id];
  const health = hp?.max ? t("party.hp", { value: hp.value, max: hp.max }) : "";
  const remove = actionButton(context, {
    key: `remove:${id}`,
    label: t("party.remove"),
    name: t("party.remove_this", { name }),
    look: "quiet",
    warning: t("party.remove_warning", { name }),
    run: () => send("character.remove", { character: id }),
  });
  return html`
    <li>
      ${portraitOf(context, { character: id, name })}
      <div class="cp-actions">
        <b class="cp-grow">${name}</b>
        ${dead ? tag(t("party.dead"), "failure") : nothing}
        ${honor ? tag(t("party.honor", { score: honor.score })) : nothing}
        ${hp?.max ? html`<span class="cp-health">${health}${meter([["health", hp.value]], hp.max, health)}</span>` : nothing}
      </div>
      <div class="cp-actions">
        <ul class="cp-grow">
          ${dead ? nothing : pursuits(context, id).map(([picture, what]) => html`<li class="cp-row">${icon(picture)}${what}</li>`)}
        </ul>
        ${isGm ? remove : nothing}
      </div>
    </li>`;
}

/**
 * What a character is resting, training or studying, and when each ends.
 * @param {Context} context
 * @param {string} id
 * @returns {[icon: string, what: string][]}
 */
function pursuits({ view, t }, id) {
  /** @type {[string, string][]} */
  const found = [];
  const { plan, plan_ends_at } = view.training[id] ?? {};
  for (const { kind, site, site_name, members } of Object.values(view.rests)) {
    const member = members.find(({ character }) => character === id);
    if (!member) continue;
    const values = { site: site_name, end: { moment: member.ends_at } };
    found.push([site, t(member.ready ? "party.rested" : `party.${kind}_rest`, values)]);
  }
  if (plan) {
    const skill = view.campaign.rules?.skills[plan.course.skill]?.name ?? plan.course.skill;
    found.push([
      "die",
      t("party.training", { skill, end: { moment: plan_ends_at ?? plan.ends_at } }),
    ]);
  }
  const study = view.languages[id]?.study.begun;
  if (study) {
    const values = { points: study.points, end: { moment: study.ends_at ?? 0 } };
    found.push([
      "speech",
      t(study.stopped ? `party.study_${study.stopped}` : "party.study", values),
    ]);
  }
  return found;
}
