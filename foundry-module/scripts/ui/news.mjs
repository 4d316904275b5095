/** @import {Outcome, Report, Text} from "#wire" */
/** @import {Link} from "../link/link.mjs" */

const MOST_AT_ONCE = 3;
const MOST_DETAILS = 7;

/**
 * Chat reaches everyone, so it never holds what concerns only this user. Tell them here instead,
 * as it happens or when they come back.
 * @param {Link} link
 * @param {(line: Text) => void} show
 */
export function announceNews(link, show) {
  /** @param {Outcome[]} outcomes */
  function announce(outcomes) {
    const news = outcomes.flatMap(({ reports, user }) =>
      reports.filter((report) => isNews(report, user === link.user?.id)),
    );
    const shown = news.length > MOST_AT_ONCE + 1 ? news.slice(0, MOST_AT_ONCE) : news;
    for (const report of shown) show(inOneLine(report));
    const count = news.length - shown.length;
    if (count) show({ key: "ui.news.more", values: { count } });
  }
  link.onOutcome((outcome) => announce([outcome]));
  link.onMissed(announce);
}

/** @type {(report: Report, own: boolean) => boolean} */
const isNews = ({ audience }, own) =>
  audience?.notify === "all" || (audience?.notify === "others" && !own);

/** @type {(report: Report) => Text} */
function inOneLine({ text: said, rolls, details }) {
  const total = rolls.length === 1 ? [rolls[0].total] : [];
  const unsaid = total.filter((each) => !Object.values(said.values ?? {}).includes(each));
  const count = details
    .slice(MOST_DETAILS)
    .reduce(
      (sum, { key, values }) => sum + (key === "history.more" ? Number(values?.count) : 1),
      0,
    );
  const listed = details.slice(0, MOST_DETAILS);
  if (count > 0) listed.push({ key: "history.more", values: { count } });
  const [more, detail] = [...unsaid, ...(listed.length ? [listed] : [])];
  if (detail) return { key: "ui.news.roll_and_detail", values: { said, total: more, detail } };
  return more === undefined ? said : { key: "ui.news.line", values: { said, more } };
}
