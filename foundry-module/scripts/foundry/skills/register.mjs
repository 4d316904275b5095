import { partySkills } from "../../ui/skills/party.mjs";
import { requestPrompts, unanswered } from "../../ui/skills/requests.mjs";
import { skillsTab } from "../../ui/skills/tab.mjs";
import { PanelWindow } from "../panel-window.mjs";
import { watchQuestions } from "../questions.mjs";
import { addSheetTab } from "../sheet-tab.mjs";
import { addControls } from "../switches.mjs";
import { notify } from "../wording.mjs";
import { registerAddedSkills } from "./added-skills.mjs";

/**
 * @import { View } from "../../link/protocol.mjs"
 * @import { Table } from "../table.mjs"
 */

const ICON = "fa-solid fa-graduation-cap";
const PARTY = {
  id: "companion-party-skills",
  title: "COMPANION.foundry.skills.party",
  icon: ICON,
  width: 600,
};
const REQUESTS = {
  id: "companion-check-requests",
  title: "COMPANION.foundry.skills.requests",
  icon: "fa-solid fa-dice-d20",
  width: 460,
};

/** @param {Table} table */
export function registerSkills(table) {
  registerAddedSkills(table);
  addSheetTab(table, {
    id: "companionSkills",
    subject: "skills",
    label: "COMPANION.foundry.skills.tab",
    icon: ICON,
    panel: (character) => skillsTab(character, { enlist: () => table.enlist([character]) }),
  });
  Hooks.once("setup", () => matchNativeRolls(table));

  const party = new PanelWindow(table, PARTY, partySkills);
  const requests = new PanelWindow(table, REQUESTS, requestPrompts);
  addControls(table, "skills", () => ({
    companionPartySkills: {
      title: PARTY.title,
      icon: ICON,
      visible: game.user.isGM,
      onChange: () => party.open(),
    },
  }));
  Hooks.once("ready", () => {
    if (game.user.isGM) {
      watchQuestions(table.link, editedHonor, { onNew: () => party.open() });
      announcePrivateRolls(table);
    } else {
      watchQuestions(table.link, unanswered, { onNew: () => requests.open() });
    }
  });
}

/** @param {Table} table */
function matchNativeRolls({ adapter, link, text }) {
  adapter.skills.applyMastery((actor, skill, tool) => {
    const found = link.view.skills[actor.uuid]?.native_rolls.find(
      (roll) => roll.skill === skill && roll.tool === tool,
    );
    return found && { ...found, label: text(found.cause) };
  });
}

/**
 * Chat never holds these, so the GM would otherwise miss them.
 *
 * @param {Table} table
 */
function announcePrivateRolls({ link, text }) {
  /** @type {number | undefined} */
  let seen;
  link.subscribe(() => {
    const news = link.log.filter(({ seq }) => seen !== undefined && seq > seen);
    seen = link.log[0]?.seq ?? seen;
    for (const { command, reports } of news) {
      const [{ text: said, rolls, audience }] = reports;
      if (command !== "check.roll" || !audience) continue;
      const values = { said, total: rolls[0].total };
      notify("info", text({ key: "foundry.skills.private_roll", values }));
    }
  });
}

/** @param {View} view */
function editedHonor(view) {
  const edited = Object.values(view.honor).filter(({ sheet_says }) => sheet_says !== null);
  return edited.map(({ character }) => character);
}
