/** @import {Link} from "../link/link.mjs" */
/** @import {Outcome, Text, View} from "#wire" */
/** @import {Status, Values} from "../link/protocol.mjs" */
/** @import {Actions} from "./actions.mjs" */
/** @import {PhysicalDice} from "./physical-dice.mjs" */
/** @import {Wording} from "./wording.mjs" */

/**
 * What it takes to show something that has no buttons.
 * @typedef {object} Reader
 * @property {Wording} text
 * @property {(key: string, values?: Values) => string} t  The string `COMPANION.ui.<key>`.
 * @property {<T>(key: string, initial: T) => T} recall  What was opened or chosen in this panel.
 * @property {(key: string, value: unknown) => void} remember
 * @property {() => void} refresh
 *
 * @typedef {object} Connected
 * @property {View} view
 * @property {Outcome[]} log
 * @property {Status} status
 * @property {string | null} campaign  Its name.
 * @property {boolean} isGm
 * @property {Text | null} readOnly  Why nothing can be sent now.
 * @property {Link["send"]} send
 * @property {Actions} actions
 * @property {Set<unknown>} unsaved  The edits that would be lost with the page.
 * @property {PhysicalDice} dice
 * @property {(character: string) => string | undefined} portrait
 *
 * @typedef {Reader & Connected} Context
 * @typedef {(context: Context) => unknown} Panel  Returns what lit-html is to render.
 */

/**
 * @param {Wording} text
 * @param {() => void} refresh
 * @returns {Reader}
 */
export function createReader(text, refresh) {
  const memory = new Map();
  return {
    text,
    refresh,
    t: (key, values) => text({ key: `ui.${key}`, values }),
    recall: (key, initial) => memory.get(key) ?? initial,
    remember(key, value) {
      memory.set(key, value);
      refresh();
    },
  };
}
