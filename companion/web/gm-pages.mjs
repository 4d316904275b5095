/** The pages that only a GM opens. They are fetched on demand, so a player never waits for them. */
import strings from "strings:gm-pages";
import { addStrings } from "./strings.mjs";

export { accessPage } from "./access/page.mjs";
export { backupsPage } from "./backups.mjs";
export { houseRulesPage } from "./house-rules/page.mjs";
export { placesPage } from "./places.mjs";

addStrings(strings);
