// Source: client/applications/hud/placeable-hud.d.mts and token-hud.d.mts; the columns are those
// that the Rideable module appends to. The HUD is a form, so a button without a type submits it.
import { element } from "../element.mjs";
import { provide } from "../strict.mjs";
import { Docked } from "./docked.mjs";

export class TokenHUD extends Docked {
  static DEFAULT_OPTIONS = {
    id: "token-hud",
    classes: ["placeable-hud"],
    tag: "form",
    dock: "hud",
  };

  object = undefined;

  get document() {
    return this.object?.document;
  }

  get actor() {
    return this.document?.actor;
  }

  bind(token) {
    this.object = token;
    return this.render({ force: true });
  }

  _renderHTML() {
    this.element.style.cssText = this.object.node.style.cssText;
    return ["left", "middle", "right"].map((side) => element(`div.col.${side}`));
  }

  _onClose() {
    this.object = undefined;
  }
}

provide("foundry.applications.hud", { TokenHUD });
