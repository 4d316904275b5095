// Source: applications/actor/character-sheet.mjs, applications/actor/api/base-actor-sheet.mjs,
// applications/api/{primary-sheet-mixin,application-v2-mixin}.mjs and templates/shared/
// sidebar-tabs.hbs. Each render replaces every part. A module's template may use only {{paths}}.
import { element } from "/standin/element.mjs";
import { unmodelled } from "/standin/strict.mjs";
import { PAGES } from "./sheet-parts.mjs";

const TAB_BODY = { classes: ["tab-body"], id: "tabs" };

/** Source: getTemplate in client/applications/handlebars.d.mts, which fetches each only once. */
const templates = {};

async function renderTemplate(path, context) {
  templates[path] ??= await (await fetch(`/${path}`)).text();
  const innerHTML = templates[path].replace(/{{\s*(.*?)\s*}}/g, (_, key) =>
    /^[\w.]+$/.test(key)
      ? foundry.utils.escapeHTML(foundry.utils.getProperty(context, key) ?? "")
      : unmodelled(`the Handlebars expression "${key}"`),
  );
  const { children } = element("div", { innerHTML });
  if (children.length !== 1)
    throw new Error(`Template part "${path}" must render a single element`);
  return children[0];
}

function containerIn(content, { id, classes }) {
  const find = (wanted) => content.querySelector(`[data-container-id=${wanted}]`);
  if (!find(id)) {
    const container = element(["div", ...classes].join("."), { "data-container-id": id });
    (find("main") ?? content).append(container);
  }
  return find(id);
}

class BaseActorSheet extends foundry.applications.sheets.ActorSheetV2 {
  static DEFAULT_OPTIONS = {
    classes: ["dnd5e2"],
    form: { submitOnChange: true },
    actions: {
      rest(_event, { dataset }) {
        this.actor.initiateRest({ type: dataset.type });
      },
      roll(_event, target) {
        const { key } = target.closest("[data-key]").dataset;
        if (target.dataset.type === "skill") this.actor.rollSkill({ skill: key });
        else if (target.matches(".saving-throw")) this.actor.rollSavingThrow({ ability: key });
        else this.actor.rollAbilityCheck({ ability: key });
      },
      // The system posts a card first, and rolls the attack next.
      use(_event, target) {
        const item = this.actor.items.get(target.closest("[data-item-id]").dataset.itemId);
        item.system.activities.find(({ type }) => type === "attack").rollAttack();
      },
      tab(_event, { dataset }) {
        this.changeTab(dataset.tab, dataset.group);
      },
    },
  };

  tabGroups = { primary: "details" };

  changeTab(tab, group) {
    this.tabGroups[group] = tab;
    for (const node of this.element.querySelectorAll(`[data-group="${group}"][data-tab]`)) {
      node.classList.toggle("active", node.dataset.tab === tab);
    }
  }

  async _prepareContext(options) {
    const shown = this.constructor.TABS.filter(({ condition }) => condition?.(this.actor) ?? true);
    const tabs = shown.map(({ tab, condition, ...config }) => {
      const active = this.tabGroups.primary === tab;
      return [
        tab,
        { ...config, id: tab, group: "primary", active, cssClass: active ? "active" : "" },
      ];
    });
    const context = await super._prepareContext(options);
    return { ...context, actor: this.actor, tabs: Object.fromEntries(tabs) };
  }

  async _prepareHeaderContext(context) {
    context.showRests =
      game.user.isGM || (this.actor.isOwner && game.settings.get("dnd5e", "allowRests"));
    return context;
  }

  async _renderHTML(shared, options) {
    const { PARTS, TABS } = this.constructor;
    const parts = [];
    for (const [id, { template, classes = [], container }] of Object.entries(PARTS)) {
      if (TABS.some(({ tab }) => tab === id) && !shared.tabs[id]) continue;
      const context = { ...shared, tab: shared.tabs[id] };
      Hooks.callAll("dnd5e.prepareSheetContext", this, id, context, options);
      if (id === "header") await this._prepareHeaderContext(context, options);
      const part = template ? await renderTemplate(template, context) : PAGES[id](context);
      part.classList.add(...classes);
      part.dataset.applicationPart = id;
      parts.push({ part, container });
    }
    return parts;
  }

  /** Carrying a part's scroll position over makes the browser lay the sheet out as it stands. */
  _replaceHTML(parts, content) {
    const drawn = (part) =>
      content.querySelector(`[data-application-part=${part.dataset.applicationPart}]`);
    for (const { part, container } of parts) {
      const prior = drawn(part);
      const scrollTop = prior?.scrollTop ?? 0;
      if (prior) prior.replaceWith(part);
      else (container ? containerIn(content, container) : content).append(part);
      part.scrollTop = scrollTop;
    }
    for (const old of content.querySelectorAll("[data-application-part]")) {
      if (!parts.some(({ part }) => part === old)) old.remove();
    }
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    for (const field of this.element.querySelectorAll(".always-interactive"))
      field.disabled = false;
  }
}

export class CharacterActorSheet extends BaseActorSheet {
  static DEFAULT_OPTIONS = { classes: ["character", "vertical-tabs"], position: { width: 800 } };

  static PARTS = {
    header: {},
    sidebar: { container: { classes: ["main-content"], id: "main" } },
    details: { classes: ["col-2"], container: TAB_BODY },
    inventory: { container: TAB_BODY },
    features: { container: TAB_BODY },
    tabs: { classes: ["tabs-right"] },
  };

  static TABS = [
    { tab: "details", label: "Details", icon: "fas fa-cog" },
    { tab: "inventory", label: "Inventory" },
    { tab: "features", label: "Features", icon: "fas fa-list" },
  ];
}

/** Source: applications/actor/npc-sheet.mjs. */
export class NPCActorSheet extends BaseActorSheet {
  static DEFAULT_OPTIONS = { classes: ["npc", "vertical-tabs"], position: { width: 700 } };

  static PARTS = {
    header: {},
    features: { container: TAB_BODY },
    tabs: { classes: ["tabs-right"] },
  };

  static TABS = [{ tab: "features", label: "Features", icon: "fas fa-list" }];

  tabGroups = { primary: "features" };
}
