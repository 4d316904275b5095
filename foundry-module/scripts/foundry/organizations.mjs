import { standingPanel } from "../ui/organizations/standing.mjs";
import { whileInPlay } from "../ui/subjects.mjs";
import { PanelWindow } from "./panel-window.mjs";
import { addControls } from "./switches.mjs";

/** @import { Client } from "./client.mjs" */

const STANDING = {
  id: "companion-standing",
  title: "COMPANION.ui.org.title",
  icon: "fa-solid fa-landmark-flag",
  width: 560,
};

/** @param {Client} client */
export function registerOrganizations(client) {
  const window = new PanelWindow(client, STANDING, () =>
    whileInPlay("organizations", standingPanel),
  );
  addControls(client, "organizations", () => ({
    companionStanding: {
      title: STANDING.title,
      icon: STANDING.icon,
      onChange: () => window.open(),
    },
  }));
}
