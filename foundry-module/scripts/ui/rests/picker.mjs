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
 * Any suggestion of the service's stands until the player changes it. Their own choices stand for as
 * far as there is still room for them, and the suggestion shares out any picks that came later.
 * @param {Context} context
 * @param {string} id
 * @param {Offer} offer
 * @returns {Choices}
 */
export function choicesFor({ recall, remember }, id, { picks, pools, suggested = {} }) {
  const key = `choices:${id}`;
  const own = recall(key, { picks, counts: suggested });
  const wanted = [own.counts, picks > own.picks ? suggested : {}].flatMap(Object.entries);
  /** @type {Record<string, number>} */
  const counts = {};
  let left = picks;
  for (const [name, count] of wanted) {
    const pool = pools.find((each) => each.key === name);
    if (!pool) continue;
    const held = counts[name] ?? 0;
    const more = Math.min(count - held, pool.room - held, Math.floor(left / pool.cost));
    if (more <= 0) continue;
    counts[name] = held + more;
    left -= more * pool.cost;
  }
  return {
    counts: own.counts === suggested ? suggested : counts,
    left,
    set: (pool, count) => remember(key, { picks, counts: { ...counts, [pool]: count } }),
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
