/** @import {RecoveryFeature, RecoveryView} from "#wire" */
/** @import {Context} from "../context.mjs" */
/** @import {Choices} from "./picker.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { disclosure } from "../pieces/disclosure.mjs";
import { meter, track } from "../pieces/meter.mjs";
import { portraitOf } from "../pieces/portrait.mjs";
import { choicesFor, poolRow } from "./picker.mjs";

/**
 * The end of a short rest: hit dice one at a time, features, then which slots and charges return.
 * @param {Context} context
 * @param {RecoveryView} recovery
 */
export function recoveryPrompt(context, recovery) {
  const { isGm, send, t, text } = context;
  const { rest, character, name, hp } = recovery;
  const choices = choicesFor(context, `${rest}:${character}`, recovery);
  const features = recovery.features.map((feature) => ({
    feature,
    chosen: choicesFor(context, `${rest}:${character}:${feature.key}`, feature),
  }));
  // Finishing would throw away choices that the player has made and not confirmed.
  const unused = features.find(
    ({ feature, chosen }) => !feature.blocked && chosen.left < feature.picks,
  )?.feature;
  const health = t("recovery.hp", { value: hp.value, max: hp.max });
  const summary = html`
    ${portraitOf(context, recovery)}
    <h3 class="cp-title cp-grow">${name}</h3>
    <span class="cp-health"><b>${health}</b>${meter([["health", hp.value]], hp.max, health)}</span>`;
  const finishFor = actionButton(context, {
    key: `finish_for:${rest}:${character}`,
    label: t("absent.one"),
    run: () => send("rest.finish_for", { rest, characters: [character] }),
  });
  const body = html`
    ${recovery.notes.map((note) => html`<small class="cp-line">${text(note)}</small>`)}
    ${context.view.characters[character]?.dead ? nothing : hitDice(context, recovery)}
    ${features.map(({ feature, chosen }) => featurePicker(context, recovery, feature, chosen))}
    ${recovery.pools.length ? pools(context, recovery, choices) : nothing}
    <div class="cp-actions cp-footer">
      ${isGm ? finishFor : nothing}
      ${actionButton(context, {
        key: `finish:${character}`,
        label: t("recovery.finish"),
        icon: "check",
        look: "primary",
        blocked: unused && { key: "ui.feature.unused", values: { name: unused.name } },
        run: () => send("rest.finish", { rest, character, recover: choices.counts }),
      })}
    </div>`;
  // A GM has one for every character, and the players usually answer their own.
  const fold = { key: `recovery:${rest}:${character}`, summary, look: "cp-recovery", open: !isGm };
  return html`<section aria-label=${t("recovery.title", { name })}>${disclosure(context, fold, body)}</section>`;
}

/**
 * @param {Context} context
 * @param {RecoveryView} recovery
 */
function hitDice(context, { rest, character, hit_dice, spent }) {
  const { send, t, text } = context;
  const rows = hit_dice.map(({ faces, value, max, blocked }) => {
    const left = t("recovery.dice_left", { value, max });
    return html`
      <div class="cp-actions">
        <span class="cp-grow cp-reserve">
          <span>
            <b>${t("roll.die", { faces })}</b> <small>${left}</small>
            ${blocked ? html`<small class="cp-line">${text(blocked)}</small>` : nothing}
          </span>
          ${track([["held", value]], max, left)}
        </span>
        ${actionButton(context, {
          key: `spend:${character}:${faces}`,
          label: t("recovery.spend", { faces }),
          icon: "die",
          blocked,
          run: () => send("rest.spend_hit_die", { rest, character, faces }),
        })}
      </div>`;
  });
  return html`
    <h4 class="cp-heading">${t("recovery.hit_dice")}</h4>
    ${rows.length ? rows : html`<small>${t("recovery.no_dice")}</small>`}
    <ol class="cp-spent" aria-live="polite">
      ${spent.map(
        ({ faces, natural, healed }) =>
          html`<li><b class="cp-total">${natural}</b> ${t("recovery.healed", { faces, healed })}</li>`,
      )}
    </ol>`;
}

/**
 * @param {Context} context
 * @param {RecoveryView} recovery
 * @param {Choices} choices
 */
function pools(context, { picks, pools: all, spent, suggested }, choices) {
  const { t } = context;
  const canChoose = picks > 0 && all.some(({ room }) => room > 0);
  return html`
    <h4 class="cp-heading">${t("recovery.pools")}</h4>
    ${
      canChoose
        ? html`<p role="status">
            <b>${t("recovery.picks", { left: choices.left, picks })}</b>
            ${choices.counts === suggested ? html`<small>${t("recovery.suggested")}</small>` : nothing}
            ${spent.length ? nothing : html`<small class="cp-line">${t("recovery.first_die")}</small>`}
          </p>`
        : nothing
    }
    ${all.map((pool) => poolRow(context, pool, canChoose ? choices : null))}`;
}

/**
 * Nothing is recovered until its button is pressed, so a feature can be saved for a later rest.
 * @param {Context} context
 * @param {RecoveryView} recovery
 * @param {RecoveryFeature} feature
 * @param {Choices} choices
 */
function featurePicker(context, { rest, character }, feature, choices) {
  const { send, t, text } = context;
  const { key, name, terms, blocked, picks, pools } = feature;
  const heading = html`<h4 class="cp-heading">${name}</h4>`;
  if (blocked) return html`${heading}<small>${text(blocked)}</small>`;
  return html`
    <div role="group" aria-label=${name} class="cp-stack">
      ${heading}
      <p role="status">
        <b>${t("recovery.picks", { left: choices.left, picks })}</b> <small>${text(terms)}</small>
      </p>
      ${pools.map((pool) => poolRow(context, pool, choices))}
      <div class="cp-actions">
        ${actionButton(context, {
          key: `feature:${character}:${key}`,
          label: t("feature.use", { name }),
          blocked: choices.left === picks ? { key: "ui.feature.choose" } : null,
          run: () =>
            send("rest.use_feature", { rest, character, feature: key, recover: choices.counts }),
        })}
      </div>
    </div>`;
}
