import { inPlay } from "../ui/subjects.mjs";

/**
 * @import { Subject } from "../link/protocol.mjs"
 * @import { Table } from "./table.mjs"
 */

/**
 * Adds a subject's tools to the scene controls, for as long as the house rules leave it on.
 *
 * @param {Pick<Table, "link">} table
 * @param {Subject} subject
 * @param {Hooks.Function<"getSceneControlButtons">} addTools
 */
export function addControls({ link }, subject, addTools) {
  /** @type {boolean | undefined} */
  let drawn;
  Hooks.on("getSceneControlButtons", (controls) => {
    drawn = inPlay(link.view, subject);
    if (drawn) addTools(controls);
  });
  link.subscribe(() => {
    if (drawn === undefined || drawn === inPlay(link.view, subject)) return;
    drawn = undefined;
    ui.controls?.render({ reset: true });
  });
}
