/** @import {Subjects} from "#wire" */
/** @import {Context, Panel} from "../../foundry-module/scripts/ui/context.mjs" */
/** @import {Session} from "./session.mjs" */
import { languagesPage } from "../../foundry-module/scripts/ui/languages/page.mjs";
import { restTracker } from "../../foundry-module/scripts/ui/rests/tracker.mjs";
import { skillsPage } from "../../foundry-module/scripts/ui/skills/page.mjs";
import { inPlay } from "../../foundry-module/scripts/ui/subjects.mjs";
import { fleet } from "../../foundry-module/scripts/ui/vehicles/fleet.mjs";
import { cataloguePanel } from "./catalogue.mjs";
import { historyPage } from "./history.mjs";
import { gmPage } from "./on-demand.mjs";
import { organizationsPage } from "./organizations/page.mjs";
import { partyPage } from "./party.mjs";

/**
 * @typedef {object} Tab
 * @property {string} name  Its label is the string `ui.web.<name>`.
 * @property {string} icon
 * @property {Panel} panel
 * @property {(context: Context) => boolean} [shown]  Without it, everyone has the tab.
 */

/** @param {Context} context */
const toGm = ({ isGm }) => isGm;

/** @type {(name: keyof Subjects, icon: string, panel: Panel) => Tab} */
const subject = (name, icon, panel) => ({
  name,
  icon,
  panel,
  shown: ({ view }) => inPlay(view, name),
});

/**
 * @param {Session} session
 * @returns {Tab[]}
 */
export const createTabs = (session) => [
  subject("rests", "moon", restTracker()),
  subject("skills", "die", skillsPage()),
  subject("languages", "speech", languagesPage()),
  subject("vehicles", "sea", fleet({}, cataloguePanel())),
  subject("organizations", "banner", organizationsPage),
  { name: "history", icon: "history", panel: historyPage() },
  { name: "party", icon: "party", panel: partyPage, shown: toGm },
  {
    name: "house_rules",
    icon: "sliders",
    panel: gmPage((pages) => pages.houseRulesPage()),
    shown: toGm,
  },
  { name: "access", icon: "key", panel: gmPage((pages) => pages.accessPage(session)), shown: toGm },
  {
    name: "backups",
    icon: "download",
    panel: gmPage((pages) => pages.backupsPage(session)),
    shown: toGm,
  },
];
