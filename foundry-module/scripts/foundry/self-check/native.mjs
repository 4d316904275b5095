import { confirm } from "./checking.mjs";
import { isScratch } from "./scratch.mjs";

/**
 * @import { Adapter } from "../../systems/adapter.mjs"
 * @import { Checks } from "./checking.mjs"
 */

/** What the adapter's hooks give a scratch character, and what they have heard from one. */
const UNSET = { modifier: 0, mastery: 0, upTo: 0, rests: 0 };
const bench = { ...UNSET };
let hooked = false;

/** More than any d20 and bonus, so that a total shows whether it was counted. */
const OUTSIZED = 150;
const MOST_ROLLS = 30;

/**
 * The system's own rest button and rolls, through a second set of the adapter's hooks. They answer
 * only for scratch characters, and stay until the page is reloaded.
 *
 * @param {Adapter} adapter
 * @param {() => Promise<any>} character
 * @returns {Checks}
 */
export function nativeChecks(adapter, character) {
  /** @param {Partial<typeof bench>} settings */
  async function prepare(settings) {
    if (!hooked) hookUp(adapter);
    hooked = true;
    Object.assign(bench, UNSET, settings);
    return character();
  }
  /** @param {Partial<typeof bench>} settings */
  const roll = async (settings) => adapter.trial.rollAthletics(await prepare(settings));
  /** @param {{total: number}} rolled */
  const hundreds = ({ total }) => Math.floor(total / 100);

  /** @param {number} mastery */
  async function passiveWith(mastery) {
    const actor = await prepare({ mastery });
    actor.reset();
    return actor.system.skills.ath.passive;
  }

  return {
    async rest_buttons() {
      await adapter.trial.rest(await prepare({}));
      confirm(bench.rests, 1);
    },
    roll_modifiers: async () => confirm(hundreds(await roll({ modifier: OUTSIZED })), 1),
    async mastery() {
      confirm(hundreds(await roll({ upTo: 20 })), 1);
      // With disadvantage and only one die raised, it is the other that must be kept.
      for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
        const [d20] = (await roll({ upTo: 10 })).dice;
        const high = d20.results.map(({ result }) => result).filter((result) => result > 10);
        if (high.length === 1) return confirm(d20.total, high[0]);
      }
      confirm(false);
    },
    printed: async () => confirm((await passiveWith(4)) - (await passiveWith(0)), 4),
  };
}

/** @param {Adapter} adapter */
function hookUp(adapter) {
  adapter.interceptRests({ handles: isScratch, request: () => bench.rests++ });
  adapter.modifyRolls((actor) =>
    isScratch(actor) && bench.modifier ? [{ label: "", value: bench.modifier, skill: null }] : [],
  );
  adapter.skills.applyMastery((actor) => {
    const substitutions = bench.upTo ? [{ up_to: bench.upTo, counts_as: OUTSIZED }] : [];
    return isScratch(actor) ? { label: "", value: bench.mastery, substitutions } : undefined;
  });
}
