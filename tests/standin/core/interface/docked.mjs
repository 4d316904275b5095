// The frameless applications around the map. Source: client/applications/ui/.
import { ApplicationV2 } from "../applications/application.mjs";
import { during } from "../game.mjs";
import { provide } from "../strict.mjs";

export class Docked extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "aside", window: { frame: false, positioned: false } };

  _insertElement(node) {
    document.getElementById(this.options.dock).append(node);
  }

  /** Like core's root parts, a render throws away whatever a module added. */
  _replaceHTML(children, content) {
    content.replaceChildren(...children);
  }
}

/** Makes the application `ui[name]`, and draws it with the rest of the interface. */
export function dock(name, Application) {
  provide("ui", { [name]: undefined });
  during("interface", () => {
    ui[name] = new Application();
    return ui[name].render({ force: true });
  });
}
