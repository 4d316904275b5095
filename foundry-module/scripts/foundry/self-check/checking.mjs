import { explain } from "../wording.mjs";
import { removeScratch } from "./scratch.mjs";

/**
 * @import { Finding } from "../../ui/self-check.mjs"
 * @import { Wording } from "../../ui/wording.mjs"
 */

/**
 * Assumptions by name. Each is tried by a function that throws if it does not hold, and has two
 * strings: what is assumed, and what follows if it is wrong.
 *
 * @typedef {Record<string, () => unknown>} Checks
 */

const PATIENCE_MS = 15_000;

/** The world lacks something that the check needs, so it shows nothing either way. */
export class Untried extends Error {
  /** @param {string} key */
  constructor(key) {
    super(game.i18n.localize(key));
  }
}

/**
 * @param {unknown} found
 * @param {unknown} wanted
 */
export function confirm(found, wanted = true) {
  const values = { found: `${JSON.stringify(found)}`, wanted: JSON.stringify(wanted) };
  if (values.found === values.wanted) return;
  throw new Error(game.i18n.format("COMPANION.foundry.self_check.mismatch", values));
}

/**
 * @param {Checks} checks
 * @param {Wording} text
 * @returns {AsyncGenerator<Finding>}
 */
export async function* findings(checks, text) {
  const all = { ...checks, tidied: async () => confirm(await removeScratch(), 0) };
  for (const [check, run] of Object.entries(all)) {
    try {
      await patiently(run);
      yield { check, verdict: "passed" };
    } catch (error) {
      const verdict = error instanceof Untried ? "untried" : "failed";
      yield { check, verdict, detail: explain(text, error) };
    }
  }
}

/**
 * A hook that is gone can leave a system's dialog waiting for an answer.
 *
 * @param {() => unknown} run
 */
async function patiently(run) {
  const { promise: late, reject } = Promise.withResolvers();
  const giveUp = () => reject(new Error(game.i18n.localize("COMPANION.foundry.self_check.late")));
  const timer = setTimeout(giveUp, PATIENCE_MS);
  try {
    await Promise.race([run(), late]);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @template T
 * @param {() => Promise<T>} make
 * @returns {() => Promise<T>} Makes it for the first check that needs it, and shares it.
 */
export function shared(make) {
  /** @type {Promise<T> | undefined} */
  let made;
  return () => {
    made ??= make();
    return made;
  };
}
