/** @import {Outcome} from "#wire" */
/** @import {Wording} from "./wording.mjs" */
import { html, render } from "lit-html";
import { createReader } from "./context.mjs";
import { reportsOf } from "./pieces/report.mjs";

/** Where chat would see an inline roll, a document link, a rule reference or a web address. */
const ENRICHED = /\[(?=\[)|[@&](?=\w)|:(?=\/\/)|www(?=\.)/gi;
const WORD_JOINER = "\u2060";

/**
 * An outcome as the HTML of a chat message. An invisible character keeps users' text from being
 * read as anything else.
 * @param {Pick<Outcome, "reports" | "entered">} outcome
 * @param {Wording} text
 */
export function cardMarkup(outcome, text) {
  const reader = createReader(
    (value) => text(value).replace(ENRICHED, `$&${WORD_JOINER}`),
    () => {},
  );
  const holder = document.createElement("div");
  render(
    html`<div class="companion"><div class="cp-card">${reportsOf(reader, outcome, "card")}</div></div>`,
    holder,
  );
  // Escaping leaves no "<" in text, so these comments can only be lit-html's markers.
  return holder.innerHTML.replace(/<!--.*?-->/g, "").replace(/\s*\n\s*/g, " ");
}
