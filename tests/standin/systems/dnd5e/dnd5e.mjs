// A stand-in for dnd5e 5.3.3. Source: its dnd5e.mjs and settings.mjs; other paths named in this
// folder are under its module/.
import { provide, strict } from "/standin/strict.mjs";
import { Actor5e } from "./actor.mjs";
import { TokenDocument5e } from "./blocking.mjs";
import { DND5E } from "./config.mjs";
import { BasicDie } from "./d20.mjs";
import { Item5e } from "./item.mjs";
import { ActivationsField } from "./rests.mjs";
import { CharacterActorSheet, NPCActorSheet } from "./sheet.mjs";
import { convertLength, convertWeight } from "./vehicle.mjs";

const settings = strict("dnd5e.settings", {
  rulesVersion: "modern",
  calendarConfig: { enabled: false },
});

provide("", {
  dnd5e: strict("dnd5e", {
    settings,
    dataModels: { chatMessage: { fields: { ActivationsField } } },
    utils: { convertLength, convertWeight },
    applications: { actor: { CharacterActorSheet, NPCActorSheet } },
  }),
});

/** Source: documents/chat-message.mjs. */
class ChatMessage5e extends ChatMessage {
  getAssociatedActivity() {
    const { activity, item } = this.flags.dnd5e ?? {};
    return item && fromUuidSync(item.uuid)?.system.activities.get(activity.id);
  }
}

Hooks.once("init", () => {
  CONFIG.ChatMessage.documentClass = ChatMessage5e;
  provide("CONFIG", { DND5E });
  provide("CONFIG.Dice", { BasicDie });
  game.settings.register("dnd5e", "honorScore", { scope: "world", type: Boolean, default: false });
  game.settings.register("dnd5e", "allowRests", { scope: "world", type: Boolean, default: true });
  if (game.settings.get("dnd5e", "honorScore")) DND5E.abilities.hon = { label: "HON" };
  CONFIG.Actor.documentClass = Actor5e;
  CONFIG.Item.documentClass = Item5e;
  CONFIG.Token.documentClass = TokenDocument5e;
  game.settings.register("dnd5e", "movementAutomation", {
    scope: "world",
    type: String,
    default: "full",
  });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, "dnd5e", CharacterActorSheet, {
    types: ["character"],
    makeDefault: true,
  });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, "dnd5e", NPCActorSheet, {
    types: ["npc"],
    makeDefault: true,
  });
});
