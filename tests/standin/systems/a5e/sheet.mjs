// Source: documents/sheets/ActorSheet.svelte.ts, view/sheets/ActorSheet.svelte, view/navigation/ and
// view/sheets/components/{Skill,AbilityScore,actor/ActorRestButton}.svelte. As with Svelte, it is
// mounted once and then updates its own nodes; switching a tab fires no render hook.
import { element } from "/standin/element.mjs";
import { facts } from "../facts.mjs";

const usesOf = ({ system: { uses } }) => (uses.max ? `${uses.value} left` : "");

function itemList(actor, type) {
  const button = (item) =>
    element("button.a5e-item__image", { type: "button", onclick: () => item.activate() }, [
      item.name,
    ]);
  const rolls = (item) => Object.values(item.system.actions).some((action) => action.rolls);
  return facts(
    actor.itemTypes[type].map((item) => [rolls(item) ? button(item) : item.name, usesOf(item)]),
  );
}

function abilityScores(actor) {
  const score = ([key, label]) =>
    element("li.a5e-ability-score", {}, [
      element(
        "button.a5e-ability-score__roll-button.a5e-ability-score__roll-button--check",
        { type: "button", onclick: () => actor.rollAbilityCheck(key) },
        [label],
      ),
      element(
        "button.a5e-ability-score__roll-button.a5e-ability-score__roll-button--save",
        { type: "button", onclick: () => actor.rollSavingThrow(key) },
        [`${label} save`],
      ),
    ]);
  return element("ul.a5e-ability-scores", {}, Object.entries(CONFIG.A5E.abilities).map(score));
}

function skillList(actor) {
  const skill = ([key, label]) =>
    element("li.skill", {}, [
      element("h3.skill__name", { onclick: () => actor.rollSkillCheck(key) }, [label]),
      element("span.skill__mod", {}, [String(actor.system.skills[key].deterministicBonus)]),
      element("span.skill__passive", {}, [`(${actor.system.skills[key].passive})`]),
    ]);
  return element("ul.standin-facts", {}, Object.entries(CONFIG.A5E.skills).map(skill));
}

function sidebar(actor) {
  const { attributes, spellResources } = actor.system;
  const rows = [
    ["Hit Points", attributes.hp.value, attributes.hp.max],
    ...Object.entries(attributes.hitDice).map(([die, dice]) => [die, dice.current, dice.total]),
    ...Object.entries(spellResources.slots).map(([level, slot]) => [
      `Level ${level}`,
      slot.current,
      slot.max,
    ]),
    ["Spell Points", spellResources.points.current, spellResources.points.max],
    ["Exertion", attributes.exertion.current, attributes.exertion.max],
  ];
  return [
    element("div.a5e-actor-rest-button", {}, [
      element("i.a5e-actor-rest-button__icon.fa-solid.fa-campfire", {
        onclick: () => actor.triggerRest(),
      }),
    ]),
    facts([
      ...rows.filter(([, , max]) => max).map(([label, value, max]) => [label, `${value} / ${max}`]),
      ["Fatigue", attributes.fatigue],
      ["Strife", attributes.strife],
    ]),
  ];
}

const PAGES = {
  Core: abilityScores,
  Skills: skillList,
  Inventory: (actor) => itemList(actor, "object"),
  Features: (actor) => itemList(actor, "feature"),
};

export class ActorSheet extends foundry.applications.sheets.ActorSheetV2 {
  static DEFAULT_OPTIONS = { classes: ["a5e-sheet", "a5e-sheet--actor"], position: { width: 755 } };

  #tab = "Core";
  #refresh;

  async _renderHTML() {}

  _replaceHTML(_result, content, { isFirstRender }) {
    if (isFirstRender) this.#mount(content);
    this.#refresh();
  }

  #mount(content) {
    const select = (name) => {
      this.#tab = name;
      this.#refresh();
    };
    const tabs = Object.keys(PAGES).map((name) =>
      element("li.a5e-nav-item", { "data-tooltip": name, onclick: () => select(name) }),
    );
    const [aside, header] = [element("aside"), element("header")];
    const page = element("section.a5e-actor-sheet__page");
    const lock = element("li.a5e-nav-item.a5e-nav-item--lock");
    const nav = element("nav.a5e-nav", {}, [
      element("ul.a5e-nav-list", {}, [...tabs, lock, element("li")]),
    ]);
    content.append(element("main.a5e-actor-sheet", {}, [aside, header, nav, page]));
    this.#refresh = () => {
      for (const tab of tabs)
        tab.classList.toggle("a5e-nav-item--active", tab.dataset.tooltip === this.#tab);
      aside.replaceChildren(...sidebar(this.actor));
      header.replaceChildren(element("h2", {}, [this.actor.name]));
      page.replaceChildren(PAGES[this.#tab](this.actor));
    };
  }
}
