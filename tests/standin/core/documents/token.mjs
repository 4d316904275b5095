// Source: client/documents/token.d.mts and common/documents/actor-delta.d.mts. An unlinked token's
// actor is its base actor with the token's delta laid over it, under the token's own UUID.
import { mergeObject } from "../data/objects.mjs";
import { Document, register } from "./document.mjs";
import { move } from "./movement.mjs";

function withDelta(base, { items = [], effects = [], ...delta }) {
  const overlaid = (inherited, own) =>
    [...new Map([...inherited, ...own].map((entry) => [entry._id, entry])).values()].filter(
      (entry) => !entry._tombstone,
    );
  return {
    ...mergeObject(base, delta, { inplace: false }),
    items: overlaid(base.items, items),
    effects: overlaid(base.effects, effects),
  };
}

export class TokenDocument extends Document {
  static documentName = "Token";
  static defaults = {
    name: "",
    actorId: null,
    actorLink: false,
    delta: {},
    x: 0,
    y: 0,
    elevation: 0,
    width: 1,
    height: 1,
    rotation: 0,
    sort: 0,
    level: "defaultLevel0000",
    disposition: -1,
    hidden: false,
    locked: false,
  };

  #synthetic = null;
  #builtFrom = [];

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get isLinked() {
    return this.actorLink;
  }

  get actor() {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    const sources = [base._source, this._source];
    if (sources.some((source, index) => source !== this.#builtFrom[index])) {
      this.#builtFrom = sources;
      const source = withDelta(base._source, this._source.delta);
      if (this.#synthetic) this.#synthetic._adopt(source);
      else this.#synthetic = new CONFIG.Actor.documentClass(source, { parent: this });
      this.#synthetic.reset();
    }
    return this.#synthetic;
  }

  prepareDerivedData() {
    // A synthetic actor that someone already holds must not go stale.
    if (this.#synthetic) this.actor;
  }

  get object() {
    return canvas.tokens.get(this.id) ?? null;
  }

  get regions() {
    return new Set(this.parent.regions.filter((region) => this.testInsideRegion(region)));
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  getCenterPoint({ x, y } = this) {
    const { size } = this.parent.grid;
    const { width, height, elevation } = this;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2, elevation };
  }

  move(waypoints, options = {}) {
    return move(this, waypoints, options);
  }

  /** Foundry has this on the placeable (client/canvas/placeables/token.d.mts), for systems to extend. */
  constrainMovementPath(path) {
    return path;
  }

  testInsideRegion(region) {
    return region.testPoint(this.getCenterPoint());
  }
}

register(TokenDocument);
