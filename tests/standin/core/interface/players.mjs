// Source: client/applications/ui/players.d.mts.
import { element } from "../element.mjs";
import { Docked, dock } from "./docked.mjs";

class Players extends Docked {
  static DEFAULT_OPTIONS = { id: "players", classes: ["faded-ui", "flexcol"], dock: "ui-left" };

  _renderHTML() {
    const rows = game.users
      .filter((user) => user.active)
      .map(({ id, name, isGM }) =>
        element("li.player", { "data-user-id": id }, [isGM ? `${name} [GM]` : name]),
      );
    return [element("div", { id: "players-active" }, [element("ol.players-list", {}, rows)])];
  }
}

dock("players", Players);
