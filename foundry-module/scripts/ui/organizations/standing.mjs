/** @import {Dossier} from "#wire" */
/** @import {Context} from "../context.mjs" */
/** @import {Choice} from "./choice.mjs" */
import { html, nothing } from "lit-html";
import { partyIn } from "../party.mjs";
import { actionButton } from "../pieces/button.mjs";
import { icon } from "../pieces/icon.mjs";
import { notice, readOnlyNotice } from "../pieces/notice.mjs";
import { tag } from "../pieces/tag.mjs";
import { haulForm } from "./haul.mjs";
import { partyStandingForm } from "./party-standing.mjs";
import { tieCard } from "./tie.mjs";

/**
 * The organizations to choose between, and the chosen one.
 * @param {Context} context
 * @param {Choice} choice
 * @param {(organization: Dossier) => unknown} show
 */
export function chosenOrganization(context, { chosen, isRemoved }, show) {
  const { view, isGm, remember, t } = context;
  const known = view.campaign.organizations?.known ?? [];
  if (!chosen) {
    return html`
      ${readOnlyNotice(context)}
      <div class="cp-empty">
        ${icon("banner")}<b>${t("org.none")}</b><p>${t(isGm ? "org.none_yet" : "org.none_known")}</p>
      </div>`;
  }
  if (isRemoved) {
    const close = actionButton(context, {
      key: "leave_removed",
      label: t("org.carry_on"),
      local: true,
      warning: context.unsaved.size ? t("unsaved") : undefined,
      run() {
        context.unsaved.clear();
        remember("organization", "");
      },
    });
    const title = t("org.removed", { name: chosen.charter.name });
    return html`${readOnlyNotice(context)}${notice({ title, buttons: [close] })}`;
  }
  const choices = known.map(({ id, charter }) =>
    actionButton(context, {
      key: `organization:${id}`,
      label: charter.name,
      pressed: id === chosen.id,
      local: true,
      run: () => remember("organization", id),
    }),
  );
  const isSecret = chosen.revealed?.includes("name") === false;
  return html`
    ${readOnlyNotice(context)}
    ${known.length > 1 ? html`<div class="cp-actions" role="group" aria-label=${t("tab.organizations")}>${choices}</div>` : nothing}
    <div class="cp-actions">
      <h2 class="cp-title">${chosen.charter.name}</h2>
      ${isSecret ? tag(t("org.secret")) : nothing}
    </div>
    ${show(chosen)}`;
}

/**
 * @param {Context} context
 * @param {Dossier} organization
 */
export function tiesTo(context, organization) {
  const { view, isGm, t } = context;
  const characters = partyIn(view).filter(({ mine }) => mine);
  const takesDues = isGm && organization.charter.dues && characters.length;
  return html`
    <section class="cp-stack" aria-label=${t("org.title")}>
      <h3 class="cp-heading">${t("org.title")}</h3>
      ${characters.map((character) => tieCard(context, organization, character))}
      ${characters.length ? nothing : html`<p>${t("org.no_characters")}</p>`}
      ${isGm && characters.length > 1 ? partyStandingForm(context, organization, characters) : nothing}
      ${takesDues ? haulForm(context, organization, characters) : nothing}
    </section>`;
}
