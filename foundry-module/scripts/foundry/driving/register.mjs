import { followCombat } from "./combat.mjs";
import { interceptDragging } from "./dragging.mjs";
import { applyTokenMove, applyWound } from "./effects.mjs";
import { showScenesWhenNeeded } from "./showing.mjs";
import { Wheel } from "./wheel.mjs";

/** @import { Table } from "../table.mjs" */

/** @param {Table} table */
export function registerDriving(table) {
  const wheel = new Wheel(table);
  table.outbox.handle("token_move", applyTokenMove);
  table.outbox.handle("wound", applyWound);
  showScenesWhenNeeded(table);
  interceptDragging(table, wheel);
  followCombat(table);
}
