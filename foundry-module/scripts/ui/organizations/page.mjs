/** @import {Dossier} from "#wire" */
/** @import {Fact} from "./dossier.mjs" */
/** @import {Context, Panel} from "../context.mjs" */

import { html, nothing } from "lit-html";
import { recentOutcomes } from "../log.mjs";
import { actionButton } from "../pieces/button.mjs";
import { charterForm } from "./charter-form.mjs";
import { choiceIn } from "./choice.mjs";
import { calendarOf, factsOf } from "./dossier.mjs";
import { eventControls, eventForm } from "./events.mjs";
import { revealButton } from "./reveal.mjs";
import { chosenOrganization, tiesTo } from "./standing.mjs";

const NEW = "new";

/** @type {Panel} */
export function organizationsPage(context) {
  const { isGm, recall, remember } = context;
  const choice = choiceIn(context);
  const editing = isGm ? String(recall("editing", "")) : "";
  const close = () => remember("editing", "");
  if (editing === NEW) return charterForm(context, { isRemoved: false }, close);
  if (editing === choice.chosen?.id) return charterForm(context, choice, close);
  return html`
    ${chosenOrganization(context, choice, (chosen) => dossier(context, chosen))}
    ${isGm ? additions(context) : nothing}
    ${recentOutcomes(context, "organizations")}`;
}

/**
 * @param {Context} context
 * @param {Dossier} organization
 */
function dossier(context, organization) {
  const { isGm, t } = context;
  /** @param {Fact} fact */
  const shown = (fact) =>
    isGm && fact !== "gm_notes" ? revealer(context, organization, fact) : nothing;
  const events = html`
    <section class="cp-stack" aria-label=${t("org.events")}>
      <h3 class="cp-heading">${t("org.events")}</h3>
      ${calendarOf(context, organization, (event) => (isGm ? eventControls(context, event) : nothing))}
      ${isGm ? eventForm(context, organization) : nothing}
    </section>`;
  return html`
    ${tiesTo(context, organization)}
    <h3 class="cp-heading">${t("org.about")}</h3>
    ${isGm ? controls(context, organization) : nothing}
    <div class="cp-box">${factsOf(context, organization, shown)}</div>
    ${isGm || organization.events.length ? events : nothing}`;
}

/**
 * @param {Context} context
 * @param {Dossier} organization
 */
function controls(context, organization) {
  const { remember, send, t } = context;
  const { id, charter } = organization;
  return html`
    <div class="cp-actions">
      ${actionButton(context, {
        key: "reveal_all",
        label: t("org.show_all"),
        run: () => send("organization.reveal", { organization: id }),
      })}
      ${actionButton(context, { key: "edit", label: t("org.edit"), run: () => remember("editing", id) })}
      ${actionButton(context, {
        key: `remove:${id}`,
        label: t("org.remove"),
        name: t("org.remove_this", { name: charter.name }),
        look: "quiet",
        warning: t("org.remove_warning"),
        run: () =>
          send("organization.remove", { organization: id }).then(() =>
            remember("organization", ""),
          ),
      })}
    </div>
    ${revealer(context, organization, "name", "org.name_shown")}
    ${revealer(context, organization, "standing", "org.standing_shown")}`;
}

/**
 * @param {Context} context
 * @param {Dossier} organization
 * @param {NonNullable<Dossier["revealed"]>[number]} what
 * @param {string} [meaning]  The string beside it, where it has no fact of its own.
 */
function revealer(context, { id, revealed = [] }, what, meaning) {
  const { send, t } = context;
  const button = revealButton(context, {
    key: what,
    what: t(`org.field.${what}`),
    isShown: revealed.includes(what),
    show: (revealed) => send("organization.reveal", { organization: id, what: [what], revealed }),
  });
  return html`
    <div class="cp-actions">
      ${button}
      ${meaning ? html`<span class="cp-grow">${t(meaning)}</span>` : nothing}
    </div>`;
}

/** @param {Context} context */
function additions(context) {
  const { view, remember, send, t } = context;
  const samples = Object.entries(view.campaign.organizations?.samples ?? {});
  return html`
    <div class="cp-actions">
      ${actionButton(context, { key: "add", label: t("org.add"), icon: "plus", run: () => remember("editing", NEW) })}
      ${samples.map(([sample, name]) =>
        actionButton(context, {
          key: `sample:${sample}`,
          label: t("org.add_sample", { name }),
          look: "quiet",
          async run() {
            const { organizations } = await send("organization.load_sample", { sample });
            if (!context.recall("editing", ""))
              remember("organization", Object.values(organizations)[0]);
          },
        }),
      )}
    </div>`;
}
