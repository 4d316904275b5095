/** @import {RecoveryPool} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { track } from "../pieces/meter.mjs";
import { stepper } from "../pieces/stepper.mjs";

/**
 * @typedef {{picks: number, pools: RecoveryPool[], suggested?: Record<string, number>}} Offer
 * @typedef {{counts: Record<string, number>, left: number, set: (pool: string, count: number) => void}} Choices
 */

/**
 * Any suggestion of the service's stands until the player changes it, and returns if the number of
 * picks changes. The player's own choices stand for as far as there is still room for them.
 * @param {Context} context
 * @param {string} id
 * @param {Offer} offer
 * @returns {Choices}
 */
export function choicesFor({ recall, remember }, id, { picks, pools, suggested = {} }) {
  const key = `choices:${id}:${picks}`;
  const wanted = recall(key, suggested);
  const fitting = pools.map(({ key, room }) => [key, Math.min(wanted[key] ?? 0, room)]);
  const counts = wanted === suggested ? suggested : Object.fromEntries(fitting);
  const used = pools.reduce((sum, pool) => sum + (counts[pool.key] ?? 0) * pool.cost, 0);
  return {
    counts,
    left: picks - used,
    set: (pool, count) => remember(key, { ...counts, [pool]: count }),
  };
}

/**
 * @param {Context} context
 * @param {RecoveryPool} pool
 * @param {Choices | null} choices
 */
export function poolRow(context, { key, name, value, max, regains, room, cost }, choices) {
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
