// Source: client/documents/actor.d.mts, item.d.mts and active-effect.d.mts. Effects are stored,
// but their changes are not applied.
import { Document, register } from "./document.mjs";

class ActiveEffect extends Document {
  static documentName = "ActiveEffect";
  static defaults = {
    name: "",
    img: null,
    type: "base",
    system: {},
    description: "",
    disabled: false,
    duration: {},
    origin: null,
    statuses: [],
    transfer: true,
  };

  get active() {
    return !this.disabled;
  }
}

class Item extends Document {
  static documentName = "Item";
  static defaults = { name: "", type: "base", img: null, system: {}, sort: 0 };
  static embedded = { ActiveEffect: "effects" };

  get actor() {
    return this.parent;
  }

  getRollData() {
    return this.system;
  }
}

class Actor extends Document {
  static documentName = "Actor";
  static collectionName = "actors";
  static defaults = {
    name: "",
    type: "base",
    img: null,
    system: {},
    ownership: { default: 0 },
    prototypeToken: {},
    folder: null,
  };
  static embedded = { Item: "items", ActiveEffect: "effects" };

  overrides = {};

  get isToken() {
    return this.parent !== null;
  }

  get token() {
    return this.parent;
  }

  get itemTypes() {
    const byType = Object.groupBy(this.items, (item) => item.type);
    return new Proxy(byType, { get: (types, type) => types[type] ?? [] });
  }

  getRollData() {
    return this.system;
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const mine = (token) => token.actorId === this.id && (token.actorLink || !linked);
    const tokens = this.isToken ? [this.token] : (canvas.scene?.tokens.filter(mine) ?? []);
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }
}

register(ActiveEffect);
register(Item);
register(Actor);
