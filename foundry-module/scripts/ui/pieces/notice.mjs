/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { icon } from "./icon.mjs";

/**
 * Something that wants attention, with the buttons that settle it.
 * @param {{title: string, body?: unknown, buttons?: unknown[], icon?: string,
 *   look?: "warning" | "question"}} notice
 */
export const notice = ({ title, body, buttons, icon: name = "warning", look = "warning" }) => html`
  <section class="cp-notice" data-look=${look} aria-label=${title}>
    ${icon(name)}
    <div class="cp-stack">
      <div role="status"><b>${title}</b>${body ? html`<div>${body}</div>` : nothing}</div>
      ${buttons ? html`<div class="cp-actions">${buttons}</div>` : nothing}
    </div>
  </section>`;

/** @type {(reader: Pick<Context, "text">, refusal?: import("#wire").Text | null) => unknown} */
export const refusalNote = ({ text }, refusal) =>
  refusal ? html`<p class="cp-refusal" role="alert">${text(refusal)}</p>` : nothing;

/** @param {Context} context */
export function readOnlyNotice({ readOnly, view, t, text }) {
  if (!readOnly) return nothing;
  const title = t(view.campaign.clock ? "read_only" : "not_connected");
  return notice({ title, body: text(readOnly), icon: "link" });
}
