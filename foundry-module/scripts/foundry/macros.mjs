import { Refusal } from "../link/refusal.mjs";
import { characterId } from "./characters.mjs";

/**
 * @import { Arguments, Value } from "#wire"
 * @import { CommandName } from "../link/protocol.mjs"
 * @import { Client } from "./client.mjs"
 */

/**
 * Opens the link to macros and other modules, as `game.modules.get("companion").api` and as hooks.
 * They are handed copies, so a careless macro cannot change what the panels show.
 *
 * @param {Client} client
 */
export function registerMacros({ link, text }) {
  const api = {
    /**
     * Sends a command with this user's rights.
     * @template {CommandName} Name
     * @param {Name} name
     * @param {Arguments[Name]} [args]  An actor may stand wherever its id would.
     * @param {{dice?: number[]}} [options]
     */
    async send(name, args, { dice } = {}) {
      try {
        return await link.send(name, withIds(args ?? {}), { dice });
      } catch (error) {
        if (error instanceof Refusal) error.message = text(error.text);
        throw error;
      }
    },
    /** @param {Value} value */
    text: (value) => text(value),
    get view() {
      return structuredClone(link.view);
    },
    get state() {
      return link.status.state;
    },
  };
  const module = /** @type {object} */ (game.modules.get("companion"));
  Object.assign(module, { api: Object.freeze(api) });

  let { state } = link.status;
  link.subscribe(() => {
    if (link.status.state === state) return;
    state = link.status.state;
    Hooks.callAll("companion.connection", state);
  });
  link.onOutcome((outcome) => Hooks.callAll("companion.outcome", structuredClone(outcome)));
}

/**
 * @param {any} value
 * @returns {any}
 */
function withIds(value) {
  if (value instanceof Actor) return characterId(value);
  if (Array.isArray(value)) return value.map(withIds);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withIds(each)]));
}
