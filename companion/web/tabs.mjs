/** @import {Tab} from "../../foundry-module/scripts/ui/tabs.mjs" */
/** @import {Session} from "./session.mjs" */
import { tableTabs } from "../../foundry-module/scripts/ui/tabs.mjs";
import { cataloguePanel } from "./catalogue.mjs";
import { gmPage } from "./on-demand.mjs";

/** @type {Tab["shown"]} */
const toGm = ({ isGm }) => isGm;

/**
 * The tabs of Foundry's window, and then those for running the service.
 * @param {Session} session
 * @returns {Tab[]}
 */
export const createTabs = (session) => [
  ...tableTabs({ catalogue: cataloguePanel() }),
  { name: "places", icon: "place", panel: gmPage((pages) => pages.placesPage()), shown: toGm },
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
