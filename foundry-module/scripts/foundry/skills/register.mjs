import { unanswered, watchQuestions } from "../../ui/questions.mjs";
import { characterId } from "../characters.mjs";
import { PanelWindow } from "../panel-window.mjs";
import { addSheetTab } from "../sheet-tab.mjs";
import { registerAddedSkills } from "./added-skills.mjs";

/**
 * @import { View } from "#wire"
 * @import { Client } from "../client.mjs"
 */

const REQUESTS = {
  id: "companion-check-requests",
  title: "COMPANION.foundry.skills.requests",
  icon: "fa-solid fa-dice-d20",
  width: 460,
};

/** @param {Client} client */
export function registerSkills(client) {
  registerAddedSkills(client);
  addSheetTab(client, {
    id: "companionSkills",
    subject: "skills",
    label: "COMPANION.foundry.skills.tab",
    icon: "fa-solid fa-graduation-cap",
    panel: ({ skillsTab }, character) =>
      skillsTab(character, { enlist: () => client.enlist([character]) }),
  });
  Hooks.once("setup", () => matchNativeRolls(client));

  const requests = new PanelWindow(client, REQUESTS, ({ requestPrompts }) => requestPrompts());
  Hooks.once("ready", () => {
    if (game.user.isGM) {
      watchQuestions(client.link, editedHonor, { onNew: () => client.window.offer("skills") });
    } else {
      watchQuestions(client.link, unanswered, { onNew: () => requests.open() });
    }
  });
}

/** @param {Client} client */
function matchNativeRolls({ adapter, link, text }) {
  /** @param {Actor} actor */
  const rollsOf = (actor) => link.view.skills[characterId(actor)]?.native_rolls ?? [];
  adapter.skills.applyMastery((actor, skill, tool) => {
    const found = rollsOf(actor).find((roll) => roll.skill === skill && roll.tool === tool);
    return found && { ...found, label: text(found.cause) };
  });

  /** @type {WeakMap<Actor, string>} The mastery that each was last prepared with. */
  const printed = new WeakMap();
  function reprint() {
    for (const actor of game.actors) {
      const mastery = JSON.stringify(rollsOf(actor));
      if (mastery === (printed.get(actor) ?? "[]")) continue;
      printed.set(actor, mastery);
      actor.reset();
      actor.render();
    }
  }
  link.subscribe(reprint);
  reprint();
}

/** @param {View} view */
function editedHonor(view) {
  const edited = Object.values(view.honor).filter(({ sheet_says }) => sheet_says !== null);
  return edited.map(({ character }) => character);
}
