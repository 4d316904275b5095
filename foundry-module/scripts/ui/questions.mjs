/**
 * @import { Link } from "../link/link.mjs"
 * @import { View } from "#wire"
 */

/**
 * Tells the listeners as the questions that wait for this user come and go. A question is new only
 * once, so a window that the user has closed stays closed until there is another.
 *
 * @param {Link} link
 * @param {(view: View) => string[]} questionsIn A key for each question.
 * @param {{onNew: () => void, onNone?: () => void}} listeners
 */
export function watchQuestions(link, questionsIn, { onNew, onNone }) {
  /** @type {string[]} */
  let known = [];
  link.subscribe(() => {
    if (link.status.state !== "online") return;
    const before = known;
    known = questionsIn(link.view);
    if (known.some((key) => !before.includes(key))) onNew();
    else if (before.length && !known.length) onNone?.();
  });
}

/**
 * What only a GM can settle, whatever the subject.
 *
 * @param {View} view
 */
export function gmQuestions({ campaign, failures }) {
  const questions = Object.keys(failures).map((effect) => `failure ${effect}`);
  if (campaign.clock?.jump) questions.push("jump");
  if (campaign.foundry?.paused) questions.push("paused");
  if (campaign.backup_failure) questions.push("backups");
  return questions;
}

/**
 * A key for each roll that the GM waits for.
 * @param {View} view
 */
export const unanswered = (view) =>
  Object.values(view.check_requests).flatMap(({ id, answers }) =>
    answers.filter(({ rolled }) => !rolled).map(({ character }) => `${id} ${character}`),
  );
