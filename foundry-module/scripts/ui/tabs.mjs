/** @import {Subjects} from "#wire" */
/** @import {Context, Panel} from "./context.mjs" */
import { partyAtAGlance } from "./glance.mjs";
import { historyPage } from "./history.mjs";
import { languagesPage } from "./languages/page.mjs";
import { organizationsPage } from "./organizations/page.mjs";
import { restTracker } from "./rests/tracker.mjs";
import { skillsPage } from "./skills/page.mjs";
import { inPlay } from "./subjects.mjs";
import { fleet } from "./vehicles/fleet.mjs";
import { voyagesPage } from "./voyages/page.mjs";

/**
 * @typedef {object} Tab
 * @property {string} name  Its label is the string `ui.tab.<name>`.
 * @property {string} icon
 * @property {Panel} panel
 * @property {(context: Pick<Context, "view" | "isGm">) => boolean} [shown]
 *   Without it, everyone has the tab.
 *
 * @typedef {object} Hosts  What each tab can do only in Foundry, or only on the web page.
 * @property {Parameters<typeof restTracker>[0]} [rests]
 * @property {Parameters<typeof languagesPage>[0]} [languages]
 * @property {Parameters<typeof fleet>[0]} [vehicles]
 * @property {Parameters<typeof voyagesPage>[0]} [voyages]
 * @property {Panel} [catalogue]
 */

/** @type {(name: keyof Subjects, icon: string, panel: Panel) => Tab} */
const subject = (name, icon, panel) => ({
  name,
  icon,
  panel,
  shown: ({ view }) => inPlay(view, name),
});

/**
 * The tabs of Foundry's Companion window and of the web page.
 * @param {Hosts} hosts
 * @returns {Tab[]}
 */
export const tableTabs = (hosts) => [
  { name: "party", icon: "party", panel: partyAtAGlance(hosts.rests) },
  subject("rests", "moon", restTracker(hosts.rests)),
  subject("skills", "die", skillsPage()),
  subject("languages", "speech", languagesPage(hosts.languages)),
  subject("vehicles", "sea", fleet(hosts.vehicles, hosts.catalogue)),
  subject("voyages", "compass", voyagesPage(hosts.voyages)),
  subject("organizations", "banner", organizationsPage),
  { name: "history", icon: "history", panel: historyPage() },
];
