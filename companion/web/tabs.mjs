/** @import {Context, Panel} from "../../foundry-module/scripts/ui/context.mjs" */
/** @import {Session} from "./session.mjs" */
import { languagesPage } from "../../foundry-module/scripts/ui/languages/page.mjs";
import { restTracker } from "../../foundry-module/scripts/ui/rests/tracker.mjs";
import { skillsPage } from "../../foundry-module/scripts/ui/skills/page.mjs";
import { fleet } from "../../foundry-module/scripts/ui/vehicles/fleet.mjs";
import { accessPage } from "./access/page.mjs";
import { cataloguePanel } from "./catalogue.mjs";
import { historyPage } from "./history.mjs";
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

/**
 * @param {Session} session
 * @returns {Tab[]}
 */
export const createTabs = (session) => [
  { name: "rests", icon: "moon", panel: restTracker() },
  { name: "skills", icon: "die", panel: skillsPage() },
  { name: "languages", icon: "speech", panel: languagesPage() },
  { name: "vehicles", icon: "sea", panel: fleet({}, cataloguePanel()) },
  { name: "history", icon: "history", panel: historyPage() },
  { name: "party", icon: "party", panel: partyPage, shown: toGm },
  { name: "access", icon: "key", panel: accessPage(session), shown: toGm },
];
