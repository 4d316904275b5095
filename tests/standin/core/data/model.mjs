// Source: common/abstract/data.d.mts and type-data.d.mts.
// biome-ignore-all lint/complexity/noThisInStatic: subclasses inherit these static methods
import { provide, Strict } from "../strict.mjs";
import { SchemaField } from "./fields.mjs";
import { deepClone } from "./objects.mjs";

export class DataModel extends Strict {
  static LOCALIZATION_PREFIXES = [];

  static get schema() {
    if (!Object.hasOwn(this, "_schema")) this._schema = new SchemaField(this.defineSchema());
    return this._schema;
  }

  constructor(data = {}, { parent = null } = {}) {
    super();
    this.parent = parent;
    this._source = this.schema.clean(data);
    Object.assign(this, deepClone(this._source));
  }

  get schema() {
    return this.constructor.schema;
  }

  validate() {
    const fault = this.schema.fault(this._source);
    if (fault) throw new Error(`${this.constructor.name} validation errors: ${fault}`);
  }

  toObject() {
    return deepClone(this._source);
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData() {}

  prepareDerivedData() {}
}

provide("foundry.abstract", { DataModel, TypeDataModel });
