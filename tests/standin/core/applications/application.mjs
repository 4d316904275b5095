// Source: client/applications/api/application.d.mts. Renders and closes are queued, and each hook
// fires for every class from the application's own up to ApplicationV2.
// biome-ignore-all lint/complexity/noThisInStatic: subclasses inherit these static methods
import { isPlainObject } from "../data/objects.mjs";
import { element } from "../element.mjs";
import { Hooks } from "../hooks.mjs";
import { localize } from "../localization.mjs";
import { provide, Strict, unmodelled } from "../strict.mjs";
import { FormDataExtended } from "./form-data.mjs";
import { buildFrame, place } from "./frame.mjs";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
const instances = new Map();
let lastId = 0;
let topZ = 100;

function mergeOptions(merged, options) {
  for (const [key, value] of Object.entries(options)) {
    if (Array.isArray(value)) merged[key] = [...(merged[key] ?? []), ...value];
    else merged[key] = isPlainObject(value) ? mergeOptions(merged[key] ?? {}, value) : value;
  }
  return merged;
}

export class ApplicationV2 extends Strict {
  static RENDER_STATES = STATES;
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain() {
    for (let at = this; at !== Strict; at = Object.getPrototypeOf(at)) yield at;
  }

  #element = null;
  #window = {};
  #state = STATES.NONE;
  #queue = Promise.resolve();
  #events = new EventTarget();

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const classes = [...this.constructor.inheritanceChain()].reverse();
    const own = classes.filter((each) => Object.hasOwn(each, "DEFAULT_OPTIONS"));
    const layers = [...own.map((each) => each.DEFAULT_OPTIONS), options];
    return layers.reduce(mergeOptions, { uniqueId: String(++lastId) });
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title() {
    return localize(this.options.window.title);
  }

  get element() {
    return this.#element;
  }

  get window() {
    return this.#window;
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get state() {
    return this.#state;
  }

  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  get minimized() {
    return false;
  }

  render(options = {}) {
    const given = typeof options === "boolean" ? { force: options } : { ...options };
    return this.#enqueue(() => this.#render(given));
  }

  close(options = {}) {
    return this.#enqueue(() => this.#close(options));
  }

  /** Moves the element, listeners and all, into a browser window of its own. */
  async detachWindow() {
    const host = open("", "_blank", "popup,width=700,height=800").document;
    const base = element("base", { href: location.href });
    host.head.append(
      base,
      ...[...document.querySelectorAll("style")].map((s) => s.cloneNode(true)),
    );
    host.body.className = document.body.className;
    host.body.append(host.adoptNode(this.#element));
    this.setPosition({ left: 0, top: 0 });
    return this;
  }

  #enqueue(step) {
    const done = this.#queue.then(step).then(() => this);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #render(options) {
    const first = this.#state <= STATES.NONE;
    if (this._canRender(options) === false || (first && !options.force)) return;
    options.isFirstRender = first;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    if (first) this.#build();
    const result = await this._renderHTML(context, options);
    this._replaceHTML(result, this.#window.content ?? this.#element, options);
    if (first) this._insertElement(this.#element);
    if (this.hasFrame && (first || options.window?.title)) {
      this.#window.title.textContent = options.window?.title ?? this.title;
    }
    this.#state = STATES.RENDERED;
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", context, options);
    if (first || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    await this._postRender(context, options);
  }

  #build() {
    const { tag, classes, form } = this.options;
    this.#element = element([tag, ...classes].join("."), { id: this.id });
    if (this.hasFrame) this.#window = buildFrame(this, () => this.#headerControls());
    this.#element.addEventListener("click", (event) => this.#onClick(event));
    if (tag === "form") {
      this.#element.addEventListener("submit", (event) => this._onSubmitForm(form, event));
      this.#element.addEventListener("change", (event) => this._onChangeForm(form, event));
    }
    instances.set(this.id, this);
  }

  async #close(options) {
    if (!this.#element) return;
    await this._preClose(options);
    this.#element.remove();
    this.#element = null;
    this.#state = STATES.CLOSED;
    instances.delete(this.id);
    this._onClose(options);
    this.#announce("close");
  }

  #callHooks(prefix, ...args) {
    for (const { name } of this.constructor.inheritanceChain())
      Hooks.callAll(prefix + name, this, ...args);
  }

  #announce(event, ...args) {
    this.#events.dispatchEvent(new Event(event));
    this.#callHooks(event, ...(event === "render" ? [this.#element, ...args] : []));
  }

  #headerControls() {
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    return controls.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    if (target.dataset.action === "close") return this.close();
    const action = this.options.actions[target.dataset.action] ?? this._onClickAction;
    (action.handler ?? action).call(this, event, target);
  }

  addEventListener(type, listener, options) {
    this.#events.addEventListener(type, listener, options);
  }

  setPosition(position = {}) {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned) place(this.#element, this.position);
    return this.position;
  }

  bringToFront() {
    if (this.hasFrame) this.#element.style.zIndex = ++topZ;
  }

  _insertElement(node) {
    const existing = document.getElementById(node.id);
    if (existing) existing.replaceWith(node);
    else document.body.append(node);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    await handler?.call(this, event, this.#element, new FormDataExtended(this.#element));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(form, event) {
    if (form.submitOnChange) this._onSubmitForm(form, event);
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  _renderHTML() {
    return unmodelled(`rendering ${this.constructor.name}, which has no _renderHTML`);
  }

  async _prepareContext() {
    return {};
  }

  _canRender() {}
  _configureRenderOptions() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _onClickAction() {}
}

provide("foundry.applications", { instances });
provide("foundry.applications.api", { ApplicationV2 });
