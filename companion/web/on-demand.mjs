/** @import {Panel} from "../../foundry-module/scripts/ui/context.mjs" */
import { html } from "lit-html";
import { notice } from "../../foundry-module/scripts/ui/pieces/notice.mjs";

/** @type {Panel} */
const loading = ({ t }) => html`<p role="status">${t("web.loading")}</p>`;

/** @type {Panel} */
const notLoaded = ({ t }) => notice({ title: t("web.not_loaded"), body: t("web.reload") });

/**
 * A page of gm-pages.mjs, which is fetched when it is first shown.
 * @param {(pages: typeof import("./gm-pages.mjs")) => Panel} choose
 * @returns {Panel}
 */
export function gmPage(choose) {
  /** @type {Panel | undefined} */
  let panel;
  return (context) => {
    if (!panel) {
      panel = loading;
      import("./gm-pages.mjs")
        .then(choose, () => notLoaded)
        .then((loaded) => {
          panel = loaded;
          context.refresh();
        });
    }
    return panel(context);
  };
}
