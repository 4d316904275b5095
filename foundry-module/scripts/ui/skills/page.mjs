import { byCharacter } from "../by-character.mjs";
import { partySkills } from "./party.mjs";
import { skillsTab } from "./tab.mjs";

export const skillsPage = () =>
  byCharacter("skills", partySkills(), (character) => skillsTab(character, { asksAll: true }));
