import { driverControls } from "../../ui/driving/controls.mjs";
import { drivingControls } from "../../ui/vehicles/sheet.mjs";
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
  table.outbox.handle("wound", (effect) => applyWound(table.guard, effect));
  showScenesWhenNeeded(table);
  interceptDragging(table, wheel);
  followCombat(table);
  drivingControls.push((context, { id }) =>
    driverControls(context, id, (order) =>
      wheel.steer({ ...order, scene: game.scenes.current?.id }),
    ),
  );
}
