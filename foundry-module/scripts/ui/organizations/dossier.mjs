/** @import {Dossier, KnownCharter, KnownEvent} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { tag } from "../pieces/tag.mjs";

const FACTS = /** @type {const} */ ([
  "notes",
  "structure",
  "leader",
  "symbol",
  "base",
  "territory",
  "dues",
  "beliefs",
  "goals",
  "gm_notes",
]);

/** @typedef {(typeof FACTS)[number]} Fact */

/**
 * @param {Context} context
 * @param {Dossier} organization
 * @param {(fact: Fact) => unknown} [beside]  A control for each fact.
 */
export function factsOf(context, { charter }, beside = () => nothing) {
  const facts = FACTS.filter((fact) => charter[fact]);
  if (!facts.length) return html`<p>${context.t("org.nothing_known")}</p>`;
  return html`
    <dl class="cp-facts">
      ${facts.map(
        (fact) => html`
          <div data-fact=${fact}>
            <dt>${context.t(`org.field.${fact}`)}</dt>
            <dd><span class="cp-grow">${inWords(context, charter, fact)}</span>${beside(fact)}</dd>
          </div>`,
      )}
    </dl>`;
}

/**
 * @param {Context} context
 * @param {KnownCharter} charter
 * @param {(typeof FACTS)[number]} fact
 */
function inWords({ t }, charter, fact) {
  const { base, dues } = charter;
  if (fact === "base" && base) return t(base.name ? "org.named_base" : "org.base", { ...base });
  if (fact === "dues" && dues)
    return t(dues.exempt_under ? "org.dues_by_age" : "org.dues", { ...dues });
  return charter[fact];
}

/**
 * @param {Context} context
 * @param {Dossier} organization
 * @param {(event: KnownEvent) => unknown} [beside]
 */
export function calendarOf({ t, text }, { events }, beside = () => nothing) {
  if (!events.length) return nothing;
  return html`
    <ul class="cp-stack" aria-label=${t("org.events")}>
      ${events.map(
        (event) => html`
          <li class="cp-actions">
            <span class="cp-grow"><b>${event.title}</b><small class="cp-line">${text(event.date)}</small></span>
            ${event.yearly ? tag(t("org.field.yearly")) : nothing}
            ${event.over ? tag(t("org.over")) : nothing}
            ${beside(event)}
          </li>`,
      )}
    </ul>`;
}
