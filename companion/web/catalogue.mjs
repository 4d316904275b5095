/** @import {Panel} from "../../foundry-module/scripts/ui/context.mjs" */

import { html, nothing } from "lit-html";
import { actionButton } from "../../foundry-module/scripts/ui/pieces/button.mjs";
import { disclosure } from "../../foundry-module/scripts/ui/pieces/disclosure.mjs";
import { saveFile } from "../../foundry-module/scripts/ui/save-file.mjs";
import { section } from "../../foundry-module/scripts/ui/vehicles/section.mjs";
import { listing } from "./vehicles/listing.mjs";
import { tableImport } from "./vehicles/table-import.mjs";

const TABLES = /** @type {const} */ (["vehicles", "weapons"]);

/**
 * The GM's catalogue of vehicles, with its import and export.
 * @returns {Panel}
 */
export function cataloguePanel() {
  const importForm = tableImport();
  return (context) => {
    const { view, send, t } = context;
    const { catalogue } = view.campaign;
    if (!catalogue) return nothing;
    const counts = { vehicles: catalogue.vehicles.length, weapons: catalogue.weapons.length };
    const reset = actionButton(context, {
      key: "reset",
      label: t("catalogue.reset", { count: catalogue.imported }),
      look: "danger",
      warning: t("catalogue.reset_warning"),
      run: () => send("catalogue.reset", {}),
    });
    return section(
      t("catalogue.title"),
      html`
        ${disclosure(context, { key: "catalogue", summary: t("catalogue.contents", counts), look: "cp-tools" }, listing(context, catalogue, catalogue))}
        ${disclosure(context, { key: "import", summary: t("catalogue.import_title"), look: "cp-tools" }, importForm(context, catalogue))}
        <div class="cp-actions">
          ${TABLES.map((table) =>
            actionButton(context, {
              key: `export:${table}`,
              label: t(`catalogue.export_${table}`),
              run: async () =>
                saveFile(`${table}.csv`, (await send("catalogue.export", { table })).csv),
            }),
          )}
          ${catalogue.imported ? reset : nothing}
        </div>`,
    );
  };
}
