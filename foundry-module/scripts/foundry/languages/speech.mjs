import { Refusal } from "../../link/refusal.mjs";
import { SPELLED_OUT } from "../../systems/keys.mjs";
import { rowsOf } from "../../ui/languages/rows.mjs";
import { inPlay, switchedOff, whileInPlay } from "../../ui/subjects.mjs";
import { iconButton } from "../icon-button.mjs";
import { PanelWindow } from "../panel-window.mjs";
import { explain, notify } from "../wording.mjs";
import { onMapWith, selectedCreatures, selectedSpeakers, tokenName } from "./tokens.mjs";

/** @import { Client } from "../client.mjs" */

const SPEAK = {
  id: "companion-speak",
  title: "COMPANION.ui.languages.speak.title",
  icon: "fa-solid fa-comment-dots",
  width: 580,
};
const UNNAMED = "?";
const COMMAND = /^\/speak(?:\s+|$)(.*)$/is;

/**
 * The language picker, its button by the chat box, and the chat command.
 *
 * @param {Client} client
 */
export function registerSpeech(client) {
  /** @type {{character?: string, language?: string, text?: string}} */
  let begun = {};
  /** The token of each speaker that was last seen selected while the window is open. */
  let tokens = new Map();
  /** @type {string | undefined} The speaker of a line that has been begun, whose token stays. */
  let speaking;
  /** @type {(character: string, hasWords: boolean) => void} */
  function follow(character, hasWords) {
    const [kept, selected] = [tokens.get(character), selectedSpeakers(client).get(character)];
    const isFixed = hasWords && speaking === character;
    speaking = hasWords ? character : undefined;
    if (isFixed && kept?.parent?.tokens.has(kept.id)) return;
    if (selected) tokens.set(character, selected);
    // A player speaks where they are, but a GM may look in on another scene.
    else if (!(isFixed || game.user.isGM || kept?.parent === canvas.scene))
      tokens.delete(character);
  }
  const picker = new PanelWindow(client, SPEAK, ({ speakForm }) =>
    whileInPlay(
      "languages",
      speakForm({
        begun,
        onMap: (character) => onMapWith(character, tokens.get(character)),
        alias: (character) => tokenName(character, tokens.get(character)),
        follow,
      }),
    ),
  );

  /** @param {{language?: string, text?: string}} [typed] */
  async function openPicker(typed) {
    const [character, selected] = [await speaker(client), selectedSpeakers(client)];
    // Pressing the button again for the same speaker must not turn a whisper into open speech.
    if (typed || character !== begun.character) await picker.close();
    begun = { character, ...typed };
    tokens = new Map([...(picker.rendered ? tokens : []), ...selected]);
    // If the user keeps the words that it holds, the new line waits its turn.
    if (typed && picker.rendered) {
      picker.addEventListener("close", () => picker.open(), { once: true });
    }
    await picker.open();
  }

  Hooks.on("chatMessage", (_log, message) => {
    const line = COMMAND.exec(typedIn(message))?.[1];
    if (line === undefined) return true;
    if (!inPlay(client.link.view, "languages")) {
      notify("warn", client.text(switchedOff("languages")));
      return false;
    }
    const done = line ? speakLine(client, line) : openPicker();
    done.catch((error) => {
      notify("warn", explain(client.text, error));
      return openPicker(readLine(client, line)); // so that what was typed is not lost
    });
    // Whatever becomes of the line, Foundry must not post it.
    return false;
  });
  addChatButton(client, () => openPicker());
}

/**
 * Foundry moves its chat box between the sidebar and the corner of the map, and the button follows.
 *
 * @param {Client} client
 * @param {() => unknown} press
 */
function addChatButton({ link }, press) {
  /** @type {HTMLButtonElement | undefined} */
  let button;
  function followRules() {
    if (button) button.hidden = !inPlay(link.view, "languages");
  }
  Hooks.on("renderChatInput", (_log, elements) => {
    button ??= iconButton({ ...SPEAK, className: "ui-control companion-chat-speak", press });
    followRules();
    elements["#chat-controls"]?.append(button);
  });
  link.subscribe(followRules);
}

/**
 * Foundry's chat box is a rich text editor, which can hand over paragraphs of HTML.
 *
 * @param {string} message
 */
export function typedIn(message) {
  if (!message.startsWith("<")) return message;
  const { body } = new DOMParser().parseFromString(
    message.replace(/<br\b[^>]*>|<\/p>/g, "\n$&"),
    "text/html",
  );
  return (body.textContent ?? "").trim();
}

/**
 * @param {Client} client
 * @param {string} line A language's name, and then the words.
 */
async function speakLine(client, line) {
  const { link } = client;
  if (link.status.state !== "online") throw new Refusal("link.offline");
  const character = await speaker(client);
  if (!character) throw new Refusal("foundry.languages.no_speaker");
  if (!(character in link.view.languages)) throw new Refusal("foundry.languages.untracked");

  const { language, text } = readLine(client, line);
  if (language === UNNAMED) throw new Refusal("foundry.languages.how_to_speak");
  const token = selectedSpeakers(client).get(character);
  const audience = onMapWith(character, token);
  if (!audience) throw new Refusal("ui.languages.speak.no_token");

  const alias = tokenName(character, token);
  await link.send("language.speak", { character, language, text, audience, alias });
}

/**
 * @param {Client} client
 * @param {string} line A language's name, and then the words.
 */
function readLine({ link }, line) {
  const rows = Object.values(link.view.languages).flatMap((linguist) =>
    Object.entries(rowsOf(link, linguist)),
  );
  /** @param {string} words */
  const plain = (words) => words.replace(/\s/g, " ").replaceAll("’", "'").toLowerCase();
  const [named] = rows
    .flatMap(([language, { name }]) => [language, name].map((as) => ({ language, as })))
    .concat(Object.entries(SPELLED_OUT).map(([language, as]) => ({ language, as })))
    .filter(({ as }) => plain(line).startsWith(`${plain(as)} `))
    .sort((a, b) => b.as.length - a.as.length); // Giant Eagle before Giant
  if (!named) return { language: UNNAMED, text: line };
  const text = line.slice(named.as.length).trim();
  // Chat puts a dialect in brackets. Such a line comes back, so that the dialect can be chosen.
  const dialects = Object.values(
    link.view.campaign.languages?.known[named.language]?.terms.dialects ?? {},
  );
  const inDialect = dialects.some(({ name }) => plain(text).startsWith(`(${plain(name)})`));
  return inDialect ? { language: UNNAMED, text: line } : { language: named.language, text };
}

/**
 * The selected token, or else the user's own character. A GM's NPC is brought into play.
 *
 * @param {Client} client
 */
async function speaker(client) {
  const selected = selectedCreatures(client)[0]?.character;
  if (selected && game.user.isGM) await client.enlist([selected]);
  const mine = Object.keys(client.link.view.languages);
  const only = mine.length === 1 && !game.user.isGM ? mine[0] : undefined;
  return selected ?? game.user.character?.uuid ?? only;
}
