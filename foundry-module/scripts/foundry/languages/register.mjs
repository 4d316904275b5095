import { Refusal } from "../../link/refusal.mjs";
import { partyLanguages } from "../../ui/languages/party.mjs";
import { openQuestions } from "../../ui/languages/questions.mjs";
import { languagesTab } from "../../ui/languages/tab.mjs";
import { PanelWindow } from "../panel-window.mjs";
import { watchQuestions } from "../questions.mjs";
import { addSheetTab } from "../sheet-tab.mjs";
import { addControls } from "../switches.mjs";
import { explain, notify } from "../wording.mjs";
import { drawLines } from "./lines.mjs";
import { registerSpeech, SPEAK } from "./speech.mjs";
import { selectedCreatures } from "./tokens.mjs";

/** @import { Table } from "../table.mjs" */

const PARTY = {
  id: "companion-party-languages",
  title: "COMPANION.ui.languages.party.title",
  icon: "fa-solid fa-language",
  width: 640,
};

/** @param {Table} table */
export function registerLanguages(table) {
  addSheetTab(table, {
    id: "companionLanguages",
    subject: "languages",
    label: "COMPANION.ui.web.languages",
    icon: PARTY.icon,
    npcs: true,
    panel: (character) => languagesTab(character, { enlist: () => table.enlist([character]) }),
  });
  drawLines(table);
  const openPicker = registerSpeech(table);
  const party = new PanelWindow(table, PARTY, () =>
    partyLanguages({ selected: () => selectedPair(table) }),
  );

  addControls(table, "languages", () => ({
    companionSpeak: { title: SPEAK.title, icon: SPEAK.icon, onChange: () => openPicker() },
    companionPartyLanguages: {
      title: PARTY.title,
      icon: PARTY.icon,
      visible: game.user.isGM,
      onChange: () => party.open(),
    },
  }));
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (combat.started && userId === game.userId && game.user.isGM) endScene(table);
  });
  Hooks.once("ready", () => {
    const onNew = () => notify("info", table.text({ key: "foundry.languages.questions" }));
    if (game.user.isGM) watchQuestions(table.link, openQuestions, { onNew });
  });
}

/** @param {Table} table */
async function selectedPair(table) {
  const pair = selectedCreatures(table).map(({ character }) => character);
  if (pair.length !== 2) throw new Refusal("foundry.languages.two_tokens");
  await table.enlist(pair);
  return pair;
}

/** @param {Table} table */
function endScene({ link, text }) {
  const rows = Object.values(link.view.languages).flatMap((each) => Object.values(each.rows));
  if (!rows.some(({ pushed }) => pushed)) return;
  link.send("scene.end").catch((error) => notify("warn", explain(text, error)));
}
