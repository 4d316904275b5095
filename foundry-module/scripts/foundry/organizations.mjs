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
  addControls(table, "organizations", () => ({
    companionStanding: {
      title: STANDING.title,
      icon: STANDING.icon,
      onChange: () => window.open(),
    },
  }));
}
