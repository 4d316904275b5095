/** @import {Panel} from "../context.mjs" */
import { html } from "lit-html";
import { byCharacter } from "../by-character.mjs";
import { fold } from "./choices.mjs";
import { latestLines } from "./lines.mjs";
import { partyLanguages } from "./party.mjs";
import { speakForm } from "./speak.mjs";
import { languagesTab } from "./tab.mjs";

/**
 * @param {Parameters<typeof partyLanguages>[0]} [host]  Foundry, where speech belongs to the chat.
 * @returns {Panel}
 */
export function languagesPage(host) {
  const sheets = byCharacter("languages", partyLanguages(host), languagesTab);
  if (host) return sheets;
  const speak = speakForm();
  return (context) =>
    html`${latestLines(context)}${fold(context, "speak", speak(context))}${sheets(context)}`;
}
