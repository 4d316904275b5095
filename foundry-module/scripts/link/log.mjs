/** @import {Audience, Outcome} from "#wire" */

export const LOG_LENGTH = 40;

/**
 * The recent outcomes, newest first, each once, with what was undone marked.
 * @param {Outcome[]} log
 * @param {Outcome[]} arrivals
 * @param {boolean} isGm
 * @returns {Outcome[]}
 */
export function withOutcomes(log, arrivals, isGm) {
  const bySeq = new Map([...log, ...arrivals].map((outcome) => [outcome.seq, outcome]));
  const undone = new Set(arrivals.flatMap((outcome) => outcome.undoes));
  return [...bySeq.values()]
    .sort((a, b) => b.seq - a.seq)
    .slice(0, LOG_LENGTH)
    .map((outcome) => (undone.has(outcome.seq) ? takenBack(outcome, isGm) : outcome));
}

/** @param {{command: string}} outcome */
export const reveals = ({ command }) => ["organization.reveal", "voyage.reveal"].includes(command);

/** @type {Audience} */
const GM_ONLY = { users: [], gm: true, notify: "nobody" };

/**
 * As the service would now send it: a revelation is the GM's again, and so are a line's words.
 * @param {Outcome} outcome
 * @param {boolean} isGm
 */
function takenBack(outcome, isGm) {
  const reports = reveals(outcome)
    ? outcome.reports.flatMap((report) => (isGm ? { ...report, audience: GM_ONLY } : []))
    : outcome.reports.filter(
        ({ audience }) => !audience || audience.gm || outcome.command !== "language.speak",
      );
  return { ...outcome, undone: true, reports };
}
