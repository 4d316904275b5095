/** @import {Context, Panel} from "../../foundry-module/scripts/ui/context.mjs" */
/** @import {Session} from "./session.mjs" */
import { html, nothing } from "lit-html";
import { Refusal } from "../../foundry-module/scripts/link/refusal.mjs";
import { backupFailure } from "../../foundry-module/scripts/ui/gm-notices.mjs";
import { actionButton } from "../../foundry-module/scripts/ui/pieces/button.mjs";
import { readOnlyNotice } from "../../foundry-module/scripts/ui/pieces/notice.mjs";
import { Preview } from "../../foundry-module/scripts/ui/preview.mjs";
import { saveFile } from "../../foundry-module/scripts/ui/save-file.mjs";
import { copyField } from "./handing-over.mjs";
import { keepAsking } from "./keep-asking.mjs";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];
const ASK_AGAIN_MS = 30_000;

/**
 * How old the campaign's newest backup is, and a copy to keep.
 * @param {Session} session
 * @returns {Panel}
 */
export function backupsPage(session) {
  const status = new Preview("backups.status");
  // A backup changes no view, and its age changes by itself.
  const askAgainSoon = keepAsking(status, ASK_AGAIN_MS);

  /** It is kept while the service is stopped, which is when it is needed. */
  let restore = "";

  return (context) => {
    const { t } = context;
    askAgainSoon(context);
    status.follow(context, {});
    const { answer } = status;
    restore = answer?.restore ?? restore;
    return html`
      ${readOnlyNotice(context)}
      <h2 class="cp-title">${t("tab.backups")}</h2>
      ${backupFailure(context)}
      ${
        answer
          ? html`<section class="cp-stack cp-box">
              <b>${age(context, answer.age)}</b>
              <p>${t(answer.automatic ? "backups.automatic" : "backups.off")}</p>
            </section>`
          : nothing
      }
      <section class="cp-stack">
        <h3 class="cp-heading">${t("backups.own_copy")}</h3>
        <p>${t("backups.advice")}</p>
        <div class="cp-actions">
          ${actionButton(context, {
            key: "download",
            label: t("backups.download"),
            look: "primary",
            run: () => download(session, context.campaign ?? "campaign"),
          })}
        </div>
        ${restore ? copyField(context, t("backups.restoring"), restore) : nothing}
      </section>`;
  };
}

/**
 * @param {Context} context
 * @param {number | null} seconds
 */
function age({ t }, seconds) {
  if (seconds === null) return t("backups.none");
  const found = UNITS.find(([, size]) => seconds >= size);
  if (!found) return t("backups.just_now");
  const words = new Intl.RelativeTimeFormat(document.documentElement.lang);
  return t("backups.newest", { ago: words.format(-Math.floor(seconds / found[1]), found[0]) });
}

/**
 * @param {Session} session
 * @param {string} name
 */
async function download({ credentials }, name) {
  const body = JSON.stringify({ campaign: credentials?.campaign, token: credentials?.token });
  const cutOff = () => {
    throw Refusal.saying("ui.backups.cut_off", {});
  };
  const response = await fetch("export", { method: "POST", body }).catch(cutOff);
  if (!response.ok) {
    const { code, text } = await response.json().catch(cutOff);
    throw new Refusal(code, text);
  }
  const today = new Date().toISOString().slice(0, 10);
  // The name is to be typed into a command, where a space or an apostrophe would need quoting.
  const stem = `${name} ${today}`.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-/, "");
  saveFile(`${stem}.sqlite3.gz`, await response.blob().catch(cutOff));
}
