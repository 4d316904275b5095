/** @import {CheckRollInput} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { draft as blankForm } from "../pieces/form.mjs";
import { inPlay } from "../subjects.mjs";

/** @typedef {NonNullable<CheckRollInput["ability"]>} Ability */

/** How a check is rolled, until something else is chosen. */
export const USUAL_ROLL = {
  mode: /** @type {NonNullable<CheckRollInput["mode"]> | ""} */ (""),
  visibility: /** @type {NonNullable<CheckRollInput["visibility"]>} */ ("public"),
};

/** @type {Ability[]} */
const ABILITIES = ["str", "dex", "con", "int", "wis", "cha", "hon"];

/**
 * @template {Record<string, unknown>} Fields
 * @param {Context} context
 * @param {string} key
 * @param {Fields} initial
 */
export const draft = (context, key, initial) => blankForm(context, key, initial, "skills.field");

/**
 * @param {Context} context
 * @param {string} skill
 */
export const skillName = ({ view, text }, skill) =>
  text(view.campaign.rules?.skills[skill]?.name ?? { key: "ui.no_longer_listed" });

/**
 * @param {Context} context
 * @param {number} level
 */
export const levelName = ({ view, text }, level) =>
  view.campaign.skills?.levels[level - 1]?.name ?? text({ key: "skill.untrained" });

/** @param {Context} context */
export const skillOptions = (context) =>
  Object.keys(context.view.campaign.rules?.skills ?? {}).map((value) => ({
    value,
    label: skillName(context, value),
  }));

/** @param {Context} context */
export const abilityOptions = ({ view, text }) =>
  ABILITIES.filter((value) => value !== "hon" || inPlay(view, "honor")).map((value) => ({
    value,
    label: text({ key: `ability.${value}` }),
  }));

/**
 * @param {Context} context
 * @param {string[]} characters
 * @param {Record<string, string>} [names]  Of those whom this user is not otherwise told of.
 */
export const characterOptions = ({ view, t }, characters, names = {}) =>
  characters.map((value) => ({
    value,
    label: view.characters[value]?.name ?? names[value] ?? t("gone"),
  }));

/**
 * @param {Context} context
 * @param {string[]} characters
 */
export const living = ({ view }, characters) =>
  characters.filter((each) => !view.characters[each]?.dead);

/**
 * Options named by the strings `ui.skills.<kind>.<value>`.
 * @template {string} Key
 * @param {Context} context
 * @param {string} kind
 * @param {Key[]} values
 */
export const namedOptions = ({ t }, kind, values) =>
  values.map((value) => ({ value, label: t(`skills.${kind}.${value || "none"}`) }));

/**
 * A language that was chosen before languages were switched off has no field left to clear it.
 * @param {Context} context
 * @param {{language: string}} values
 */
export const languageOf = ({ view }, { language }) => (inPlay(view, "languages") ? language : "");

/** @param {Context} context */
export const modeOptions = (context) =>
  namedOptions(context, "mode", ["", "advantage", "disadvantage"]);

/** @param {Context} context */
export const visibilityOptions = (context) =>
  namedOptions(context, "visibility", ["public", "gm", "blind"]);
