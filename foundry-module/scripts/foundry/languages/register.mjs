import { Refusal } from "../../link/refusal.mjs";
import { watchQuestions } from "../../ui/questions.mjs";
import { addSheetTab } from "../sheet-tab.mjs";
import { explain, notify } from "../wording.mjs";
import { drawLines } from "./lines.mjs";
import { registerSpeech } from "./speech.mjs";
import { selectedCreatures } from "./tokens.mjs";

/**
 * @import { View } from "#wire"
 * @import { Client } from "../client.mjs"
 */

/** @param {Client} client */
export function registerLanguages(client) {
  addSheetTab(client, {
    id: "companionLanguages",
    subject: "languages",
    label: "COMPANION.ui.web.languages",
    icon: "fa-solid fa-language",
    npcs: true,
    panel: ({ languagesTab }, character) =>
      languagesTab(character, { enlist: () => client.enlist([character]) }),
  });
  drawLines(client);
  registerSpeech(client);
  client.window.hosts.languages = { selected: () => selectedPair(client) };
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (combat.started && userId === game.userId && game.user.isGM) endScene(client);
  });
  Hooks.once("ready", () => {
    const onNew = () => notify("info", client.text({ key: "foundry.languages.questions" }));
    if (game.user.isGM) watchQuestions(client.link, openQuestions, { onNew });
  });
}

/** @param {Client} client */
async function selectedPair(client) {
  const pair = selectedCreatures(client).map(({ character }) => character);
  if (pair.length !== 2) throw new Refusal("foundry.languages.two_tokens");
  await client.enlist(pair);
  return pair;
}

/** @param {Client} client */
function endScene({ link, text }) {
  const rows = Object.values(link.view.languages).flatMap((each) => Object.values(each.rows));
  if (!rows.some(({ pushed }) => pushed)) return;
  link.send("scene.end", {}).catch((error) => notify("warn", explain(text, error)));
}

/**
 * A key for each thing that waits for the GM.
 * @param {View} view
 */
const openQuestions = ({ languages }) =>
  Object.values(languages).flatMap(({ character, questions }) =>
    questions.map(({ language, kind }) => `${character} ${language} ${kind}`),
  );
