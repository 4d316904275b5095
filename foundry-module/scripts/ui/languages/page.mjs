/** @import {Panel} from "../context.mjs" */
import { html } from "../../../vendor/lit-html.js";
import { byCharacter } from "../by-character.mjs";
import { fold } from "./choices.mjs";
import { partyLanguages } from "./party.mjs";
import { speakForm } from "./speak.mjs";
import { languagesTab } from "./tab.mjs";

/**
 * Languages away from Foundry. What is said arrives in the log below.
 * @returns {Panel}
 */
export function languagesPage() {
  const speak = speakForm();
  const sheets = byCharacter("languages", partyLanguages(), languagesTab);
  return (context) => html`${fold(context, "speak", speak(context))}${sheets(context)}`;
}
