// Source: common/data/fields.d.mts, for each field's default options, cleaning and validation.
import { element } from "../element.mjs";
import { localize } from "../localization.mjs";
import { onlyKeys, provide, unmodelled } from "../strict.mjs";
import { deepClone } from "./objects.mjs";

const SHARED = { required: false, nullable: false, initial: undefined, label: "", hint: "" };

export class DataField {
  static defaults = {};

  constructor(options = {}) {
    const defaults = { ...SHARED, ...this.constructor.defaults };
    onlyKeys(`the options of ${this.constructor.name}`, options, Object.keys(defaults));
    Object.assign(this, defaults, options);
  }

  clean(value) {
    if (value === null && this.nullable) return null;
    if (value !== undefined && value !== null) return this._cast(value);
    if (typeof this.initial === "function") return this.initial();
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._empty() : undefined;
  }

  /** Why a cleaned value is invalid, if it is. */
  fault(value) {
    if (value === undefined) return this.required ? "may not be undefined" : undefined;
    return value === null ? undefined : this._fault(value);
  }

  _empty() {
    return this.nullable ? null : undefined;
  }

  _cast(value) {
    return value;
  }

  _fault() {}

  toInput(config = {}) {
    return this._toInput({ ...config });
  }

  _toInput() {
    return unmodelled(`an input for a ${this.constructor.name}`);
  }
}

export class BooleanField extends DataField {
  static defaults = { required: true, initial: false };

  _cast(value) {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }

  _toInput({ value }) {
    return element("input", { type: "checkbox", checked: value });
  }
}

export class NumberField extends DataField {
  static defaults = { nullable: true, min: -Infinity, max: Infinity, step: 0, integer: false };

  _cast(value) {
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.clamp(number, this.min, this.max);
  }

  _fault(value) {
    return Number.isFinite(value) ? undefined : "must be a finite number";
  }

  _toInput({ value }) {
    return element("input", { type: "number", value: value ?? "" });
  }
}

export class StringField extends DataField {
  static defaults = { blank: true, trim: true, choices: undefined };

  constructor(options = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }

  /** The choices may be given as a list, a record or a function. */
  #options() {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    const pairs = Array.isArray(choices) ? choices.map((c) => [c, c]) : Object.entries(choices);
    return pairs.map(([value, label]) => ({ value, label: localize(label) }));
  }

  _empty() {
    return this.blank ? "" : super._empty();
  }

  _cast(value) {
    return this.trim ? String(value).trim() : String(value);
  }

  _fault(value) {
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    const chosen = !this.choices || this.#options().some((option) => option.value === value);
    return chosen ? undefined : `${value} is not a valid choice`;
  }

  _toInput({ value, options = this.choices && this.#options(), blank }) {
    if (!options) return element("input", { type: "text", value: value ?? "" });
    const mayBeBlank = this.blank || !this.required;
    const offersBlank = options.some((option) => option.value === "");
    const first = mayBeBlank && !offersBlank ? [{ value: "", label: blank ?? "" }] : [];
    const entries = [...first, ...options].map(
      (option) => new Option(option.label, option.value, false, option.value === value),
    );
    return element("select", {}, entries);
  }
}

export class ObjectField extends DataField {
  static defaults = { required: true, initial: () => ({}) };
}

export class SchemaField extends DataField {
  static defaults = { required: true };

  constructor(fields, options) {
    super(options);
    this.fields = fields;
  }

  _empty() {
    return this._cast({});
  }

  _cast(value) {
    const entries = Object.entries(this.fields);
    return Object.fromEntries(entries.map(([key, field]) => [key, field.clean(value[key])]));
  }

  _fault(value) {
    const faults = Object.entries(this.fields).map(([key, field]) => [
      key,
      field.fault(value[key]),
    ]);
    return faults.find(([, fault]) => fault)?.join(": ");
  }
}

provide("foundry.data.fields", {
  BooleanField,
  DataField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
});
