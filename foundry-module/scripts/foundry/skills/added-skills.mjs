/**
 * A game system builds its list of skills before any connection opens, so the campaign's list is
 * kept in a world setting.
 */
import { notify } from "../wording.mjs";

/**
 * @import { SkillList } from "../../systems/skills.mjs"
 * @import { Client } from "../client.mjs"
 */

/** @type {SkillList} Those of the default rules, so that a first pairing needs no reload. */
const USUAL = {
  cooking: { name: "Cooking", ability: "wis" },
  craftsmanship: { name: "Craftsmanship", ability: "dex" },
  culture: { name: "Culture", ability: "int" },
  driving: { name: "Driving", ability: "wis" },
  enduring: { name: "Enduring", ability: "con" },
  grip: { name: "Grip", ability: "str" },
  gunnery: { name: "Gunnery", ability: "str" },
  presentation: { name: "Presentation", ability: "hon" },
  strategy: { name: "Strategy", ability: "wis" },
  street_smarts: { name: "Street Smarts", ability: "wis" },
  technology: { name: "Technology", ability: "int" },
};

/** @param {Client} client */
export function registerAddedSkills({ adapter, link, text }) {
  const { list } = adapter.skills;
  if (!list) return;
  game.settings.register("companion", "addedSkills", {
    scope: "world",
    config: false,
    type: Object,
    default: USUAL,
  });
  let added = game.settings.get("companion", "addedSkills");
  const native = list(added);

  link.subscribe(async () => {
    const rules = link.view.campaign.rules;
    if (!rules || link.status.state !== "online" || !game.user.isActiveGM) return;
    const wanted = Object.entries(rules.skills)
      .filter(([key]) => !native.includes(key))
      .map(([key, { name, ability }]) => [key, { name: text(name), ability }]);
    if (JSON.stringify(wanted) === JSON.stringify(Object.entries(added))) return;
    added = Object.fromEntries(wanted);
    await game.settings.set("companion", "addedSkills", added);
    notify("info", text({ key: "foundry.skills.reload" }));
  });
}
