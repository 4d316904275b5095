import { characterId } from "./characters.mjs";

/** @import { Client } from "./client.mjs" */

/**
 * Has rolls made from the native sheet take the modifiers that the service lists for a character.
 *
 * @param {Client} client
 */
export function registerRollModifiers({ adapter, link, text }) {
  Hooks.once("setup", () => {
    adapter.modifyRolls((actor) => {
      const modifiers = link.view.characters[characterId(actor)]?.roll_modifiers ?? [];
      return modifiers.map(({ cause, value, skill }) => ({ label: text(cause), value, skill }));
    });
  });
}
