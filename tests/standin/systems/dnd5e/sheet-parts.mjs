// Source: templates/actors/character-header.hbs and tabs/character-details.hbs, for the classes and
// data attributes of what can be clicked.
import { element, icon } from "/standin/element.mjs";
import { facts } from "../facts.mjs";

const outOf = ({ value, max }) => `${value} / ${max}`;

const page = ({ id, group, cssClass }, children) =>
  element(
    cssClass ? "section.tab.active" : "section.tab",
    { "data-tab": id, "data-group": group },
    children,
  );

const rollable = (selector, type, key, label, ...figures) =>
  element("div", { "data-key": key }, [
    element(`${selector}.rollable`, { "data-action": "roll", "data-type": type }, [label]),
    ...figures,
  ]);

function itemRow(item) {
  const attacks = item.system.activities?.some(({ type }) => type === "attack");
  const name = attacks
    ? element("a.item-name.rollable", { "data-action": "use" }, [item.name])
    : item.name;
  const uses = item.system.uses?.max ? outOf(item.system.uses) : "";
  return [element("span", { "data-item-id": item.id }, [name]), uses];
}

export const PAGES = {
  header: ({ actor, showRests }) =>
    element("header.sheet-header", {}, [
      element("h2.document-name", {}, [actor.name]),
      element(
        "div.sheet-header-buttons",
        {},
        Object.entries(showRests ? CONFIG.DND5E.restTypes : {}).map(([type, { label }]) =>
          element(`button.${type}-rest.gold-button`, {
            type: "button",
            "data-action": "rest",
            "data-type": type,
            "aria-label": label,
          }),
        ),
      ),
    ]),

  sidebar({ actor }) {
    const { attributes, spells } = actor.system;
    const slots = Object.values(spells).filter(({ max }) => max);
    return element("div.sidebar", {}, [
      facts([
        ["Hit Points", `${attributes.hp.value} / ${attributes.hp.effectiveMax}`],
        ["Temporary", attributes.hp.temp ?? 0],
        ["Hit Dice", outOf(attributes.hd)],
        ["Exhaustion", attributes.exhaustion],
        ...slots.map((slot) => [slot.label, outOf(slot)]),
      ]),
    ]);
  },

  details({ actor, tab }) {
    const { abilities, skills } = CONFIG.DND5E;
    const skillRows = Object.entries(skills).map(([key, { label }]) => {
      const { total = "", passive = "" } = actor.system.skills[key] ?? {};
      const figures = [
        element("span.bonus", {}, [` ${total}`]),
        element("span.passive", {}, [` ${passive}`]),
      ];
      return rollable("a.name", "skill", key, label, ...figures);
    });
    const saveRows = Object.entries(abilities).map(([key, { label }]) =>
      rollable("a.name.saving-throw", "ability", key, `${label} save`),
    );
    return page(tab, [element("div.skills", {}, skillRows), element("div.saves", {}, saveRows)]);
  },

  inventory: ({ actor, tab }) =>
    page(tab, [facts(actor.items.filter((item) => "quantity" in item.system).map(itemRow))]),

  features: ({ actor, tab }) => page(tab, [facts(actor.itemTypes.feat.map(itemRow))]),

  tabs: ({ tabs }) =>
    element(
      "nav.tabs",
      { "data-group": "primary" },
      Object.values(tabs).map(({ id, active, label, icon: name }) =>
        element(
          active ? "a.item.control.active" : "a.item.control",
          {
            "data-action": "tab",
            "data-group": "primary",
            "data-tab": id,
            "data-tooltip": "",
            "aria-label": game.i18n.localize(label),
          },
          [icon(name)],
        ),
      ),
    ),
};
