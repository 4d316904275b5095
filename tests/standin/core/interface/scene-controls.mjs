// Source: client/applications/ui/scene-controls.d.mts. Controls and tools are records, gathered on
// the first render and on one with `reset`. Only the token layer is modelled.
import { element } from "../element.mjs";
import { Hooks } from "../hooks.mjs";
import { localize } from "../localization.mjs";
import { Docked, dock } from "./docked.mjs";

const SELECT = { name: "select", order: 1, title: "Select Tokens", icon: "fa-solid fa-expand" };

class SceneControls extends Docked {
  static DEFAULT_OPTIONS = {
    id: "scene-controls",
    dock: "ui-left",
    actions: {
      tool(event, target) {
        const tool = this.controls.tokens.tools[target.dataset.tool];
        if (tool.toggle) {
          tool.active = !tool.active;
          target.ariaPressed = tool.active;
        }
        tool.onChange?.(event, tool.toggle ? tool.active : true);
      },
    },
  };

  controls = {};

  _configureRenderOptions({ isFirstRender, reset }) {
    if (!isFirstRender && !reset) return;
    this.controls = { tokens: { name: "tokens", activeTool: "select", tools: { select: SELECT } } };
    Hooks.callAll("getSceneControlButtons", this.controls);
  }

  _renderHTML() {
    const tools = Object.values(this.controls.tokens.tools).filter(
      (tool) => tool.visible !== false,
    );
    return tools
      .sort((a, b) => a.order - b.order)
      .map(({ name, title, icon }) =>
        element("button", {
          type: "button",
          className: `control ui-control tool icon ${icon}`,
          "data-action": "tool",
          "data-tool": name,
          "aria-label": localize(title),
        }),
      );
  }
}

dock("controls", SceneControls);
