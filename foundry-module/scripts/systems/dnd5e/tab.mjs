/** @import { SheetTabs } from "../../foundry/sheet-tab.mjs" */
import { addTidyTab } from "./tidy.mjs";

/** @type {SheetTabs} dnd5e builds its character sheet from two static tables, which we add to. */
export const tabs = {
  declare({ id, label, icon, npcs }, shownFor) {
    const sheets = /** @type {any} */ (globalThis).dnd5e.applications?.actor;
    for (const Sheet of [sheets?.CharacterActorSheet, npcs && sheets?.NPCActorSheet]) {
      if (!Array.isArray(Sheet?.TABS) || !Sheet.PARTS) continue;
      Sheet.TABS.push({ tab: id, label, icon, condition: shownFor });
      Sheet.PARTS[id] = {
        template: "modules/companion/templates/dnd5e-tab.hbs",
        container: { classes: ["tab-body"], id: "tabs" },
        scrollable: [""],
      };
    }
  },

  pageIn: (sheet, { id }) => sheet.querySelector(`section.tab[data-tab="${id}"]`),
  addToOtherSheets: addTidyTab,
};
