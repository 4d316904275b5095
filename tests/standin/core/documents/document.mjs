// Source: common/abstract/document.d.mts and client/documents/abstract/client-document.d.mts.
// biome-ignore-all lint/complexity/noThisInStatic: subclasses inherit these static methods
import { sheetClassOf } from "../applications/sheets.mjs";
import { Collection } from "../data/collection.mjs";
import { TypeDataModel } from "../data/model.mjs";
import { deepClone, expandObject, getProperty, mergeObject } from "../data/objects.mjs";
import { during } from "../game.mjs";
import { provide, Strict, unmodelled } from "../strict.mjs";
import { modify } from "./database.mjs";
import { reconcile, worldCollections } from "./directory.mjs";

export class Document extends Strict {
  static collectionName = null;
  /** The modelled fields, with their initial values. */
  static defaults = {};
  /** The name of each embedded collection, by document name. */
  static embedded = {};

  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }

  static createDocuments(data, options) {
    return modify({ ...options, action: "create", documentName: this.documentName, data });
  }

  static updateDocuments(updates, options) {
    return modify({ ...options, action: "update", documentName: this.documentName, updates });
  }

  static deleteDocuments(ids, options) {
    return modify({ ...options, action: "delete", documentName: this.documentName, ids });
  }

  static async create(data, options) {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  apps = {};
  pack = null;
  #sheet = null;

  constructor(source, { parent = null } = {}) {
    super();
    this.parent = parent;
    for (const name of Object.values(this.constructor.embedded)) this[name] = new Collection();
    this._adopt(source);
  }

  /** Takes the stored data. Embedded documents that remain keep their identity. */
  _adopt(source) {
    const { defaults, embedded } = this.constructor;
    this._source = { _id: null, flags: {}, ...deepClone(defaults), ...source };
    for (const [documentName, name] of Object.entries(embedded)) {
      this._source[name] ??= [];
      reconcile(this[name], documentName, this._source[name], this);
    }
    this.#initialize();
  }

  #initialize() {
    for (const key of ["_id", "flags", ...Object.keys(this.constructor.defaults)]) {
      if (!(key in this.constructor.prototype)) this[key] = deepClone(this._source[key]);
    }
    const Model = CONFIG[this.documentName].dataModels[this._source.type];
    if (Model) this.system = new Model(this._source.system, { parent: this });
  }

  reset() {
    this.#initialize();
    this.prepareData();
  }

  prepareData() {
    const model = "system" in this && this.system instanceof TypeDataModel ? this.system : null;
    model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData() {}

  prepareEmbeddedDocuments() {
    for (const name of Object.values(this.constructor.embedded)) {
      for (const child of this[name]) child.reset();
    }
  }

  prepareDerivedData() {}

  get id() {
    return this._id;
  }

  get documentName() {
    return this.constructor.documentName;
  }

  /** A copy that is in no collection. */
  clone() {
    const copy = new this.constructor({ ...this.toObject(), _id: null }, { parent: this.parent });
    copy.reset();
    return copy;
  }

  get uuid() {
    return [this.parent?.uuid, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet() {
    this.#sheet ??= new (sheetClassOf(this))({ document: this });
    return this.#sheet;
  }

  getUserLevel(user) {
    if ("ownership" in this) return this.ownership[user.id] ?? this.ownership.default ?? 0;
    return this.parent?.getUserLevel(user) ?? 0;
  }

  testUserPermission(user, permission) {
    const needed = CONST.DOCUMENT_OWNERSHIP_LEVELS[permission] ?? permission;
    return user.isGM || this.getUserLevel(user) >= needed;
  }

  getFlag(scope, key) {
    return getProperty(this.flags[validScope(scope)], key);
  }

  setFlag(scope, key, value) {
    return this.update({ flags: { [validScope(scope)]: { [key]: value } } });
  }

  unsetFlag(scope, key) {
    return this.setFlag(scope, key, _del);
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : unmodelled("toObject(false)");
  }

  /** Source: common/abstract/data.d.mts. It changes this copy alone, as before a creation. */
  updateSource(changes) {
    this._adopt(mergeObject(this.toObject(), expandObject(changes)));
  }

  async update(changes, options) {
    const updates = [{ ...changes, _id: this.id }];
    return (
      await this.constructor.updateDocuments(updates, { ...options, parent: this.parent })
    )[0];
  }

  async delete(options) {
    return (
      await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent })
    )[0];
  }

  createEmbeddedDocuments(name, data, options) {
    return CONFIG[name].documentClass.createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name, updates, options) {
    return CONFIG[name].documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name, ids, options) {
    return CONFIG[name].documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  render() {
    for (const app of Object.values(this.apps)) app.render();
  }

  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}

function validScope(scope) {
  if (["core", "world", game.system.id].includes(scope) || game.modules.has(scope)) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

/** Makes a kind of document known. One with a `collectionName` gets a world collection. */
export function register(DocumentClass, { collection = new Collection(), exposed = true } = {}) {
  const { documentName, collectionName, name } = DocumentClass;
  provide(`CONFIG.${documentName}`, {
    documentClass: DocumentClass,
    dataModels: {},
    typeIcons: {},
    typeLabels: {},
  });
  provide("foundry.documents", { [name]: DocumentClass });
  provide("", { [name]: DocumentClass });
  if (!collectionName) return null;
  worldCollections[documentName] = collection;
  if (exposed) provide("game", { [collectionName]: undefined });
  during("documents", ({ documents }) => {
    reconcile(collection, documentName, documents[collectionName], null);
    if (exposed) provide("game", { [collectionName]: collection });
  });
  return collection;
}

provide("foundry.abstract", { Document });
