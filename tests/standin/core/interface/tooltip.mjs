// Source: client/helpers/interaction/tooltip-manager.d.mts. It is never drawn. That an empty
// `data-tooltip` shows the `aria-label` is what dnd5e's templates/shared/sidebar-tabs.hbs relies on.
import { element } from "../element.mjs";
import { provide, strict } from "../strict.mjs";

const tooltip = element("aside");

provide("game", {
  tooltip: strict("game.tooltip", {
    tooltip,
    activate({ dataset, ariaLabel }) {
      tooltip.textContent = dataset.tooltipText ?? game.i18n.localize(dataset.tooltip || ariaLabel);
    },
    deactivate() {},
  }),
});
