/** @import {Panel} from "../context.mjs" */
import { html } from "lit-html";
import { byCharacter } from "../by-character.mjs";
import { fold } from "./choices.mjs";
import { latestLines } from "./lines.mjs";
import { partyLanguages } from "./party.mjs";
import { speakForm } from "./speak.mjs";
import { languagesTab } from "./tab.mjs";

/**
 * Languages away from Foundry.
 * @returns {Panel}
 */
export function languagesPage() {
  const speak = speakForm();
  const sheets = byCharacter("languages", partyLanguages(), languagesTab);
  return (context) =>
    html`${latestLines(context)}${fold(context, "speak", speak(context))}${sheets(context)}`;
}
