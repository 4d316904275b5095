/** @import {Outcome} from "#wire" */

export const LOG_LENGTH = 40;

/**
 * The recent outcomes, newest first, each once, with what was undone marked.
 * @param {Outcome[]} log
 * @param {Outcome[]} arrivals
 * @returns {Outcome[]}
 */
export function withOutcomes(log, arrivals) {
  const bySeq = new Map([...log, ...arrivals].map((outcome) => [outcome.seq, outcome]));
  const undone = new Set(arrivals.flatMap((outcome) => outcome.undoes));
  return [...bySeq.values()]
    .sort((a, b) => b.seq - a.seq)
    .slice(0, LOG_LENGTH)
    .map((outcome) => (undone.has(outcome.seq) ? takenBack(outcome) : outcome));
}

/** @param {{command: string}} outcome */
export const reveals = ({ command }) => ["organization.reveal", "voyage.reveal"].includes(command);

/**
 * As the service would now send it: without a revelation, or the players' versions of a spoken line.
 * @param {Outcome} outcome
 */
const takenBack = (outcome) => ({
  ...outcome,
  undone: true,
  reports: outcome.reports.filter(({ audience }) =>
    reveals(outcome)
      ? audience?.users.length === 0
      : !audience || audience.gm || outcome.command !== "language.speak",
  ),
});
