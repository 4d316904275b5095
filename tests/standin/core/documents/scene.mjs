// Source: client/documents/scene.d.mts and collections/scenes.d.mts.
import { Collection } from "../data/collection.mjs";
import { Document, register } from "./document.mjs";

export class Scene extends Document {
  static documentName = "Scene";
  static collectionName = "scenes";
  static defaults = {
    name: "",
    active: false,
    navigation: true,
    width: 4000,
    height: 3000,
    grid: { type: 1, size: 100, distance: 5, units: "ft", diagonals: 0 },
  };
  static embedded = { Token: "tokens", Region: "regions", Wall: "walls" };

  async view() {
    await canvas.draw(this);
    return this;
  }

  /** Padding is not modelled. */
  get dimensions() {
    return { width: this.width, height: this.height };
  }
}

class Scenes extends Collection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return canvas.scene ?? undefined;
  }

  get current() {
    return this.viewed ?? this.active;
  }
}

register(Scene, { collection: new Scenes() });
