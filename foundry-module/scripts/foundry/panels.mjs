/** What `mountPanel` fetches when the first panel is shown. */
import strings from "strings:panels";

export { adviceNotice } from "../ui/advice.mjs";
export { arrival } from "../ui/arrival.mjs";
export { confirmation } from "../ui/driving/confirmation.mjs";
export { speakForm } from "../ui/languages/speak.mjs";
export { languagesTab } from "../ui/languages/tab.mjs";
export { mount } from "../ui/mount.mjs";
export { restDialog } from "../ui/rests/dialog.mjs";
export { restPrompts } from "../ui/rests/prompts.mjs";
export { requestPrompts } from "../ui/skills/requests.mjs";
export { skillsTab } from "../ui/skills/tab.mjs";
export { shownTabs, tabButtons, tabbed } from "../ui/tabbed.mjs";
export { tableTabs } from "../ui/tabs.mjs";
export { vehicleSheet } from "../ui/vehicles/sheet.mjs";
export { connectionDetails } from "./connection-details.mjs";
export { selfCheck } from "./self-check/panel.mjs";
export { adoptAgain } from "./vehicles/adopting-again.mjs";
export { bringIntoPlay } from "./vehicles/creation.mjs";

// A translation may have supplied them already.
for (const [key, string] of Object.entries(foundry.utils.flattenObject(strings))) {
  if (!game.i18n.has(key)) foundry.utils.setProperty(game.i18n.translations, key, string);
}
