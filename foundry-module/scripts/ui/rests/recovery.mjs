/** @import {Pool, Recovery} from "../../link/protocol.mjs" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { disclosure } from "../pieces/disclosure.mjs";
import { meter, track } from "../pieces/meter.mjs";
import { portraitOf } from "../pieces/portrait.mjs";
import { stepper } from "../pieces/stepper.mjs";

/** @typedef {{counts: Record<string, number>, left: number, set: (pool: string, count: number) => void}} Choices */

/**
 * The end of a short rest: hit dice one at a time, then which slots and charges return.
 * @param {Context} context
 * @param {Recovery} recovery
 */
export function recoveryPrompt(context, recovery) {
  const { isGm, send, t } = context;
  const { rest, character, name, hp } = recovery;
  const choices = choicesFor(context, recovery);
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
    ${hitDice(context, recovery)}
    ${recovery.pools.length ? pools(context, recovery, choices) : nothing}
    <div class="cp-actions cp-footer">
      ${isGm ? finishFor : nothing}
      ${actionButton(context, {
        key: `finish:${character}`,
        label: t("recovery.finish"),
        icon: "check",
        look: "primary",
        run: () => send("rest.finish", { rest, character, recover: choices.counts }),
      })}
    </div>`;
  // A GM has one for every character, and the players usually answer their own.
  const fold = { key: `recovery:${rest}:${character}`, summary, look: "cp-recovery", open: !isGm };
  return html`<section aria-label=${t("recovery.title", { name })}>${disclosure(context, fold, body)}</section>`;
}

/**
 * The service's suggestion stands until the player changes it, and returns if the offer changes.
 * @param {Context} context
 * @param {Recovery} recovery
 * @returns {Choices}
 */
function choicesFor({ recall, remember }, { rest, character, picks, pools, suggested }) {
  const key = `choices:${rest}:${character}:${picks}:${pools.map(({ room }) => room)}`;
  const counts = recall(key, suggested);
  const used = pools.reduce((sum, pool) => sum + (counts[pool.key] ?? 0) * pool.cost, 0);
  return {
    counts,
    left: picks - used,
    set(pool, count) {
      const chosen = Object.entries({ ...counts, [pool]: count }).filter(([, each]) => each > 0);
      remember(key, Object.fromEntries(chosen));
    },
  };
}

/**
 * @param {Context} context
 * @param {Recovery} recovery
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
 * @param {Recovery} recovery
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
 * @param {Context} context
 * @param {Pool} pool
 * @param {Choices | null} choices
 */
function poolRow(context, { key, name, value, max, regains, room, cost }, choices) {
  const { t, text } = context;
  const chosen = choices?.counts[key] ?? 0;
  const working = t(chosen ? "recovery.pool_chosen" : "recovery.pool", {
    value,
    max,
    regains,
    chosen,
  });
  /** @type {[string, number][]} */
  const parts = Object.entries({ held: value, regained: regains, chosen });
  return html`
    <div class="cp-actions" role="group" aria-label=${text(name)}>
      <span class="cp-grow cp-reserve">
        <span>${text(name)} <small class="cp-line">${working}</small></span>
        ${track(parts, max, working)}
      </span>
      ${
        choices
          ? stepper(context, {
              name: text(name),
              value: chosen,
              set: (count) => choices.set(key, count),
              noMore:
                (chosen >= room && t("recovery.full")) ||
                (cost > choices.left && t("recovery.no_picks", { cost })),
            })
          : nothing
      }
    </div>`;
}
