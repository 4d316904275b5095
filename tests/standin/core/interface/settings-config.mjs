// Source: client/applications/settings/config.d.mts. Only the buttons of registered menus are shown.
import { ApplicationV2 } from "../applications/application.mjs";
import { element, icon } from "../element.mjs";
import { during } from "../game.mjs";
import { localize } from "../localization.mjs";

class SettingsConfig extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    window: { title: "Game Settings", contentClasses: ["standard-form"] },
    position: { width: 560 },
  };

  _renderHTML() {
    const menus = [...game.settings.menus.values()];
    return menus
      .filter(({ restricted }) => game.user.isGM || !restricted)
      .map((menu) => {
        const onclick = () => new menu.type().render({ force: true });
        return element("div.form-group", {}, [
          element("label", {}, [localize(menu.name)]),
          element("button", { type: "button", onclick }, [icon(menu.icon), localize(menu.label)]),
          element("p.hint", {}, [localize(menu.hint ?? "")]),
        ]);
      });
  }

  _replaceHTML(children, content) {
    content.replaceChildren(...children);
  }
}

during("interface", () => {
  const sheet = new SettingsConfig();
  const onclick = () => sheet.render({ force: true });
  document.getElementById("ui-right").prepend(element("button", { onclick }, ["Game Settings"]));
});
