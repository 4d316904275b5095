// A stand-in for a5e 1.2.4. Source: hooks/init.ts, config.ts, config/registerDocumentConfig.ts and
// documents/actor/actorProxy.ts. Paths named in this folder are under its src/.
import { provide, strict } from "/standin/strict.mjs";
import { ABILITIES, SKILLS } from "../game-rules.mjs";
import { fixedTotal, forEachKey } from "../records.mjs";
import { BaseActorA5e } from "./actor.mjs";
import { CharacterActorA5E } from "./character.mjs";
import { ItemA5e } from "./item.mjs";
import { ModifierManager } from "./modifiers.mjs";
import { RestManager } from "./rests.mjs";
import { ActorSheet } from "./sheet.mjs";

const skills = {
  ...SKILLS,
  cul: ["Culture", "int"],
  eng: ["Engineering", "int"],
  sci: ["Science", "int"],
};

const LANGUAGES = `abyssal aquan auran boggard cant celestial common deep draconic druidic dwarvish
  elvish giant gnoll gnomish goblin grimlock grippli halfling ignan infernal machine minotaur
  mycelial orc primordial sylvan terran undercommon`;

const A5E = strict("CONFIG.A5E", {
  Actor: {
    documentClasses: {
      character: CharacterActorA5E,
      npc: class NPCActorA5E extends BaseActorA5e {},
    },
  },
  abilities: forEachKey(ABILITIES, (key) => key.toUpperCase()),
  skills: forEachKey(Object.keys(skills), (key) => skills[key][0]),
  skillDefaultAbilities: forEachKey(Object.keys(skills), (key) => skills[key][1]),
  languages: forEachKey(LANGUAGES.split(/\s+/), (key) => key),
  tokenDimensions: { tiny: 0.5, sm: 1, med: 1, lg: 2, huge: 3, grg: 4, titan: 5 },
  expertiseDiceSidesMap: { 0: 0, 1: 4, 2: 6, 3: 8, 4: 10, 5: 12, 6: 20 },
});

/** Source: documents/tokenDocument.ts. Its size is its actor's, whatever is stored. */
class TokenDocumentA5e extends TokenDocument {
  prepareBaseData() {
    const squares = A5E.tokenDimensions[this.actor?.system.traits.size ?? "med"];
    if (this.actor) Object.assign(this, { width: squares, height: squares });
  }
}

Hooks.once("init", () => {
  provide("CONFIG", { A5E });
  CONFIG.Actor.documentClass = new Proxy(BaseActorA5e, {
    construct: (_, args) => new (A5E.Actor.documentClasses[args[0].type] ?? BaseActorA5e)(...args),
  });
  for (const key of ["simpleRests", "removeActiveEffectsOnLongRest"]) {
    game.settings.register("a5e", key, { scope: "world", type: Boolean, default: false });
  }
  CONFIG.Item.documentClass = ItemA5e;
  CONFIG.Token.documentClass = TokenDocumentA5e;
  provide("game.a5e", {
    managers: { ModifierManager, RestManager },
    utils: { getDeterministicBonus: fixedTotal },
  });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, "a5e", ActorSheet, {
    types: ["character", "npc"],
    makeDefault: true,
  });
});
