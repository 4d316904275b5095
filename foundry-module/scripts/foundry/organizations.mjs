import { standingPanel } from "../ui/organizations/standing.mjs";
import { whileInPlay } from "../ui/subjects.mjs";
import { PanelWindow } from "./panel-window.mjs";
import { addControls } from "./switches.mjs";

/** @import { Table } from "./table.mjs" */

const STANDING = {
  id: "companion-standing",
  title: "COMPANION.ui.org.title",
  icon: "fa-solid fa-landmark-flag",
  width: 560,
};

/** @param {Table} table */
export function registerOrganizations(table) {
  const window = new PanelWindow(table, STANDING, () =>
    whileInPlay("organizations", standingPanel),
  );
  addControls(table, "organizations", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.companionStanding = {
      name: "companionStanding",
      title: STANDING.title,
      icon: STANDING.icon,
      order: Object.keys(tokens.tools).length,
      button: true,
      onChange: () => window.open(),
    };
  });
}
