// Ways in which a real Foundry, or a newer system, could differ from this model. Each is named for
// the self-check's assumption that it breaks, and returns the function that mends it.

function replace(target, key, descriptor) {
  const before = Object.getOwnPropertyDescriptor(target, key);
  Object.defineProperty(target, key, { configurable: true, ...descriptor });
  return () => (before ? Object.defineProperty(target, key, before) : delete target[key]);
}

const set = (target, key, value) => replace(target, key, { value, writable: true });

function around(target, key, wrapper) {
  const original = target[key];
  return set(target, key, function (...args) {
    return wrapper(this, original.bind(this), ...args);
  });
}

function mute(hook) {
  return set(Hooks.events, hook, []);
}

function listen(hook, listener) {
  const id = Hooks.on(hook, listener);
  return () => Hooks.off(hook, id);
}

const cardsHave = (edit) => listen("preCreateChatMessage", ({ _source }) => void edit(_source));

const updatesLose = (kind, part) =>
  listen(`preUpdate${kind}`, (_, { system }) => void (system && delete system[part]));

const isA5e = () => game.system.id === "a5e";

const characterClass = () => game.actors.contents[0].constructor;

const preparedWithout = (remove) =>
  around(characterClass().prototype, "prepareDerivedData", (actor, prepare) => {
    prepare();
    if (actor.type === "character") remove(actor.system);
  });

self.FAULTS = {
  wording: () => set(game.i18n.translations.COMPANION.foundry, "name", undefined),
  identity: () => set(game.world, "id", "learned-late"),
  calendar: () => set(game.time.calendar, "days", {}),
  card_id: () => cardsHave((card) => Object.assign(card, { _id: foundry.utils.randomID() })),
  card_markup: () =>
    cardsHave((card) =>
      Object.assign(card, { content: card.content.replaceAll("details", "div") }),
    ),
  card_text: () =>
    cardsHave((card) => Object.assign(card, { content: card.content.replaceAll("\u2060", "") })),
  speech: () =>
    around(
      Hooks,
      "callAll",
      (_, callAll, hook, ...args) => hook === "renderChatMessageHTML" || callAll(hook, ...args),
    ),
  chat_box: () =>
    around(ui.chat, "processMessage", (_, process, message) =>
      process(message.replace("&", "&amp;")),
    ),
  dice: () =>
    around(foundry.dice.terms.RollTerm, "fromData", (_, fromData, term) => {
      for (const result of term.results ?? []) delete result.count;
      return fromData(term);
    }),
  light() {
    const { style } = document.querySelector(".companion-indicator");
    style.display = "none";
    return () => style.removeProperty("display");
  },
  controls: () => set(ui.controls.controls, "tokens", undefined),
  hud: () => set(canvas.tokens.hud, "_renderHTML", () => []),
  recipients: () => around(game.socket, "emit", (_, emit, event, message) => emit(event, message)),
  batch: () =>
    around(foundry.documents, "modifyBatch", async (_, modifyBatch, operations) => {
      for (const operation of operations) await modifyBatch([operation]);
    }),
  paths: () =>
    preparedWithout(({ attributes }) => delete attributes[isA5e() ? "strife" : "exhaustion"]),
  reserves: () => updatesLose("Item", "uses"),
  scores: () => updatesLose("Actor", "skills"),
  languages: () => updatesLose("Actor", isA5e() ? "proficiencies" : "traits"),
  stored: () =>
    around(characterClass().prototype, "prepareEmbeddedDocuments", (actor, prepare) => {
      prepare();
      actor.overrides = {};
    }),
  added_skills: () => preparedWithout(({ skills }) => delete skills.sur),
  in_play: () => set(game.actors.contents[0], "getRollData", undefined),
  tabs: () => mute("renderActorSheetV2"),
  rest_hooks: () =>
    around(
      Hooks,
      "callAll",
      (_, callAll, hook, ...args) => hook.endsWith(".restCompleted") || callAll(hook, ...args),
    ),
  tab_tooltips: () => set(game.tooltip, "activate", () => game.tooltip.tooltip.replaceChildren()),
  rest_buttons: () =>
    isA5e() ? set(characterClass().prototype, "triggerRest", () => {}) : mute("dnd5e.preShortRest"),
  roll_modifiers: () =>
    isA5e()
      ? set(game.a5e.managers.ModifierManager.prototype, "getModifiers", () => [])
      : mute("dnd5e.preRollD20Test"),
  mastery: () => mute(isA5e() ? "a5e.rollSkillCheck" : "dnd5e.postD20TestRollConfiguration"),
  printed: () =>
    preparedWithout(({ skills }) => replace(skills.ath, "passive", { get: () => 10, set() {} })),
  vehicle_figures: () =>
    listen("preCreateActor", ({ _source }) => void delete _source.system.attributes.movement),
  vehicle_sheet() {
    const { get } = Object.getOwnPropertyDescriptor(foundry.abstract.Document.prototype, "sheet");
    return replace(Actor.prototype, "sheet", {
      get() {
        return this.type === "character" ? get.call(this) : {};
      },
    });
  },
  card_damage: () =>
    isA5e()
      ? set(CONFIG.Actor.documentClass.prototype, "applyDamage", () => {})
      : mute("dnd5e.preApplyDamage"),
  scene: () => set(Scene.prototype, "dimensions", undefined),
  move_cancelled: () =>
    around(
      Hooks,
      "call",
      (_, call, hook, ...args) => call(hook, ...args) || hook === "preMoveToken",
    ),
  move: () => listen("preUpdateToken", () => false),
  token_size: () =>
    listen("preCreateActor", (actor) => actor.updateSource({ "prototypeToken.width": 1 })),
  wall: () =>
    around(TokenDocument.prototype, "move", (_, move, waypoints, options) =>
      move(waypoints, { ...options, constrainOptions: { ignoreWalls: true } }),
    ),
  driver_on_top: () => listen("preCreateToken", (token) => token.updateSource({ sort: 0 })),
  rest_site: () =>
    around(foundry.data.fields.StringField.prototype, "_toInput", (_, toInput, { value }) =>
      toInput({ value }),
    ),
  tidied: () => listen("preDeleteScene", () => false),
};
