/** @import {CharacterSummary, GameClock} from "#wire" */
/** @import {Context} from "./context.mjs" */

import { html, nothing } from "lit-html";
import { gmNotices } from "./gm-notices.mjs";
import { partyIn } from "./party.mjs";
import { actionButton } from "./pieces/button.mjs";
import { textField } from "./pieces/fields.mjs";
import { draft, form, NO_NUMBER } from "./pieces/form.mjs";
import { icon } from "./pieces/icon.mjs";
import { readOnlyNotice } from "./pieces/notice.mjs";

const HOUR = 3600;

/**
 * The GM's page for the time between games, and for who is in play.
 * @param {Context} context
 */
export function partyPage(context) {
  const { view, t, text } = context;
  const { clock } = view.campaign;
  if (!clock) return readOnlyNotice(context);
  const characters = partyIn(view);
  return html`
    ${readOnlyNotice(context)}
    <header>
      <small>${t("tracker.now")}</small>
      <h2 class="cp-title">${text({ moment: clock.now })}</h2>
    </header>
    ${gmNotices(context)}
    ${passTime(context, clock)}
    <section class="cp-stack">
      <h3 class="cp-heading">${t("party.characters")}</h3>
      ${
        characters.length
          ? html`<ul class="cp-roster">${characters.map((each) => row(context, each))}</ul>`
          : html`<div class="cp-empty">
              ${icon("party")}<b>${t("party.empty")}</b>
              <p>${t("party.empty_advice")}</p>
            </div>`
      }
    </section>`;
}

/**
 * @param {Context} context
 * @param {GameClock} clock
 */
function passTime(context, { day_seconds }) {
  const { t } = context;
  const { values, field, submit } = draft(
    context,
    "pass",
    { days: NO_NUMBER, hours: NO_NUMBER },
    "party",
  );
  const seconds = Math.round((values.days ?? 0) * day_seconds + (values.hours ?? 0) * HOUR);
  return form(
    undefined,
    html`
      <p>${t("party.downtime")}</p>
      <div class="cp-columns">${textField(field("days", t("party.days")))} ${textField(field("hours", t("party.hours")))}</div>
      <div class="cp-actions">
        ${actionButton(context, {
          key: "pass",
          label: t("party.pass"),
          icon: "skip",
          look: "primary",
          submits: true,
          blocked: seconds > 0 ? null : { key: "ui.party.no_time" },
          run: () => submit("clock.advance", { seconds }),
        })}
      </div>`,
    "cp-stack cp-box",
  );
}

/**
 * @param {Context} context
 * @param {CharacterSummary} character
 */
function row(context, { id, name, hp }) {
  const { t, send } = context;
  return html`
    <li class="cp-actions">
      <span class="cp-grow">
        <b>${name}</b>
        ${hp?.max ? html`<small class="cp-line">${t("party.hp", { value: hp.value, max: hp.max })}</small>` : nothing}
      </span>
      ${actionButton(context, {
        key: `remove:${id}`,
        label: t("party.remove"),
        name: t("party.remove_this", { name }),
        look: "quiet",
        warning: t("party.remove_warning", { name }),
        run: () => send("character.remove", { character: id }),
      })}
    </li>`;
}
