/** @import {Text} from "#wire" */
/** @import {Context} from "../context.mjs" */
/** @import {Option} from "./fields.mjs" */
import { html, nothing } from "lit-html";
import { Refusal } from "../../link/refusal.mjs";
import { mistakesIn, NOT_A_NUMBER } from "../mistakes.mjs";
import { actionButton } from "./button.mjs";
import { alike, merged } from "./edits.mjs";
import { refusalNote } from "./notice.mjs";

/** A number that must be given, and is blank so far. It cannot be sent. */
export const BLANK = Number.NaN;
/** A number that may be left blank, and is. */
export const NO_NUMBER = /** @type {number | null} */ (null);

/** @type {Record<string, any>} */
const NO_FIELDS = {};

/** @type {(typed: string, blank?: number | null) => number | null} */
export const numberIn = (typed, blank = BLANK) => (typed.trim() ? Number(typed) : blank);

/**
 * The fields of a form. The panel's memory holds only what was touched, so the rest follow pushes.
 * A field is a number if its current value is a number or null. Words are read trimmed.
 * @template {object} Fields
 * @param {Context} context
 * @param {string} key  Unique in the panel.
 * @param {Fields} current  As things stand now.
 * @param {string} labels  A field's label is the string `ui.<labels>.<name>`, unless one is given.
 * @param {string[]} [optional]  The numbers that may be emptied.
 */
export function draft(context, key, current, labels, optional = []) {
  const { recall, remember, t, text, unsaved } = context;
  const held = /** @type {Record<string, any>} */ (current);
  /** @type {() => typeof held} */
  function touched() {
    const before = recall(`${key}:before`, held);
    const edits = Object.entries(recall(key, {}));
    return Object.fromEntries(
      edits.map(([name, typed]) => [name, merged(before[name], unsent(name, typed), held[name])]),
    );
  }
  /** @type {(name: string, typed: any) => unknown} A box that empties itself loses what was sent. */
  function unsent(name, typed) {
    const sent = recall(`${key}:sent`, NO_FIELDS);
    if (typeof sent[name] !== "string" || !typed.startsWith(sent[name])) return typed;
    if (!alike(read(name, sent[name]), held[name])) return typed.slice(sent[name].length);
    delete sent[name]; // It was stored, so this is no such box, whatever it holds later.
    return typed;
  }
  /** @param {string} name */
  const isNumber = (name) => held[name] === null || typeof held[name] === "number";
  /** @type {(name: string, typed: any) => unknown} */
  function read(name, typed) {
    if (!isNumber(name)) return typeof typed === "string" ? typed.trim() : typed;
    return numberIn(typed, held[name] === null || optional.includes(name) ? null : BLANK);
  }
  /** @param {string} name */
  const shown = (name) =>
    isNumber(name) ? String(held[name] ?? BLANK).replace("NaN", "") : held[name];

  const changed = Object.entries(touched())
    .map(([name, typed]) => /** @type {const} */ ([name, read(name, typed)]))
    .filter(([name, value]) => !alike(value, held[name]));
  const changes = /** @type {Partial<Fields>} */ (Object.fromEntries(changed));
  let refused = recall(`${key}:refused`, /** @type {Text | null} */ (null));
  /** @type {Map<string, string>} */
  const labelled = new Map();
  const typedSoFar = recall(key, {});
  unsaved.delete(typedSoFar); // until it is guarded again

  /**
   * What is wrong with one field, in words.
   * @param {string} name  A field, or the whole path of an entry in the command's arguments.
   * @param {string} label
   * @param {string | false} [typed]  If it is to be a number.
   */
  function mistakeAt(name, label, typed) {
    labelled.set(name, label);
    const problem = !Number.isFinite(Number(typed ?? 0))
      ? NOT_A_NUMBER
      : mistakesIn(refused, held).find(({ at }) => at === name)?.problem;
    return problem ? t("mistake", { label, problem }) : undefined;
  }

  /** @type {(refusal: Text) => Text} Points to the fields that already say what is wrong. */
  function pointing(refusal) {
    const fields = mistakesIn(refusal, held).flatMap(({ at }) => labelled.get(at) || []);
    return fields.length ? { key: "ui.correct", values: { fields } } : refusal;
  }

  /** @param {string} name  What it held when it was first touched. */
  const beganAs = (name) => recall(`${key}:began`, held)[name] ?? held[name];

  /** @param {string} name  Two people's words cannot be merged, so the second is shown the first's. */
  function overtaken(name) {
    const now = held[name];
    const differs = typeof now === "string" && now && name in changes && now !== beganAs(name);
    return differs ? t("overtaken", { now }) : undefined;
  }

  /** @param {typeof held} edits */
  function keep(edits) {
    unsaved.delete(recall(key, {}));
    const began = Object.keys(edits).map((name) => [name, beganAs(name)]);
    remember(`${key}:began`, Object.fromEntries(began));
    remember(key, edits);
    remember(`${key}:before`, held);
    remember(`${key}:refused`, null);
    remember(`${key}:sent`, {});
  }

  /** Has the page and Foundry's window ask before they close on this form's edits. */
  function guard() {
    if (changed.length) unsaved.add(typedSoFar);
  }

  const clear = () => keep({});

  /**
   * Shows a refusal of this work beside the fields that it is about.
   * @template T
   * @param {Promise<T>} work
   */
  const checked = (work) =>
    work.catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      remember(`${key}:refused`, error.text);
      throw new Refusal(error.code, pointing(error.text));
    });

  /** @type {() => typeof held | null} What is on its way, less each field that was replaced since. */
  const onItsWay = () => recall(`${key}:sending`, null);

  /**
   * Once this work is done, lets go of what it sent, but not of what was entered meanwhile. Until
   * then its boxes hold both, so nothing else is sent.
   * @template T
   * @param {() => Promise<T>} work
   * @param {keyof Fields} [only]  The one field to let go of.
   */
  async function sending(work, only) {
    if (onItsWay()) throw new Refusal("ui.still_sending");
    remember(`${key}:sending`, only ? { [only]: touched()[String(only)] } : touched());
    try {
      const result = await checked(work());
      const sent = onItsWay() ?? NO_FIELDS;
      const kept = Object.entries(touched()).filter(
        ([name, typed]) => !(name in sent) || (typeof typed === "string" && typed !== sent[name]),
      );
      clear();
      keep(Object.fromEntries(kept));
      remember(`${key}:sent`, sent);
      return result;
    } finally {
      remember(`${key}:sending`, null);
    }
  }

  return {
    current,
    values: { ...current, ...changes },
    changes,
    /** @type {Text | null} Blocks a button that would save nothing. */
    unchanged: changed.length ? null : { key: "ui.unchanged" },
    clear,
    /** Call it as the user chooses other current values, which are then nobody else's edit. */
    rebase: () => remember(`${key}:began`, {}),
    guard,
    checked,
    mistakeAt,

    /**
     * @template {keyof Fields & string} Name
     * @param {Name} name
     * @param {string} [label]
     */
    field(name, label = t(`${labels}.${name}`)) {
      /** @typedef {NonNullable<Fields[Name]> extends number ? string : Fields[Name]} Typed */
      const value = touched()[name] ?? shown(name);
      const numeric = isNumber(name);
      return {
        key,
        name: `companion-${name}`,
        label,
        numeric,
        value: /** @type {Typed} */ (value),
        mistake: mistakeAt(name, label, numeric && value) ?? overtaken(name),
        guard: !numeric && value && name in changes ? guard : undefined,
        unlisted: t("no_longer_listed"),
        /** @type {(typed: Typed, isTypedOn?: boolean) => void} Or else it replaces what was there. */
        set(typed, isTypedOn) {
          const { [name]: _, ...others } = touched();
          const sent = onItsWay();
          if (sent && !(isTypedOn && String(typed).startsWith(sent[name]))) {
            const { [name]: _replaced, ...rest } = sent;
            remember(`${key}:sending`, rest);
          }
          // Until the answer comes, the current value may be about to change.
          keep(!sent && alike(typed, shown(name)) ? others : { ...others, [name]: typed });
        },
      };
    },

    /** @param {Partial<Fields>} fields  Set at once, as if each had been typed. */
    fill(fields) {
      const typed = Object.entries(fields).map(([name, value]) => [
        name,
        isNumber(name) ? String(value ?? "") : value,
      ]);
      const all = Object.entries({ ...touched(), ...Object.fromEntries(typed) });
      keep(Object.fromEntries(all.filter(([name, value]) => !alike(value, shown(name)))));
    },

    sending,
    /** @type {Context["send"]} */
    submit: (name, args) => sending(() => context.send(name, args)),

    /**
     * Call it before the fields are drawn, and draw what it returns after them. That is left out
     * while the form's button says the same.
     * @param {{refusal: Text | null}} preview
     */
    heed({ refusal }) {
      refused ??= refusal;
      return () => {
        const [note, { said }] = [refusal && pointing(refusal), context.actions];
        return refusalNote({ text }, note && said && text(note) === text(said) ? null : note);
      };
    },

    /**
     * The way out of a long form. It asks before edits are dropped, and so does leaving the page.
     * @param {() => unknown} close
     * @param {boolean} [isQuick]  Its choices are soon made again, so only typed words are asked about.
     */
    cancelButton(close, isQuick) {
      if (!isQuick) guard();
      return actionButton(context, {
        key: "cancel",
        label: t("cancel"),
        local: true,
        warning: unsaved.has(typedSoFar) ? t("unsaved") : undefined,
        run() {
          clear();
          close();
        },
      });
    },
  };
}

/**
 * A form of its own keeps these fields out of the character sheet's.
 * @param {string | undefined} label
 * @param {unknown} fields
 * @param {string} [look]
 */
export const form = (label, fields, look = "cp-stack") => html`
  <form class=${look} aria-label=${label ?? nothing} @submit=${(/** @type {Event} */ event) => event.preventDefault()}>
    ${fields}
  </form>`;

/**
 * A command's arguments, without those left blank.
 * @template {object} Fields
 * @param {Fields} fields
 */
export const filled = (fields) =>
  /** @type {{[Name in keyof Fields]: Exclude<Fields[Name], "">}} */ (
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ""))
  );

/**
 * @template {string} Key
 * @param {string} label  What choosing nothing is called.
 * @param {Option<Key>[]} options
 * @returns {Option<Key | "">[]}
 */
export const orNone = (label, options) => [{ value: "", label }, ...options];
