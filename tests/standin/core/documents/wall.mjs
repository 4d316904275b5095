// Source: common/documents/wall.d.mts, and the `WALL_*` constants of common/constants.d.mts.
import { provide } from "../strict.mjs";
import { Document, register } from "./document.mjs";

export class WallDocument extends Document {
  static documentName = "Wall";
  static defaults = { c: [0, 0, 0, 0], move: 20, dir: 0, door: 0, ds: 0, levels: [] };

  prepareBaseData() {
    this.levels = new Set(this.levels);
  }
}

register(WallDocument);
provide("CONST", {
  WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
  WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
  WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
});
