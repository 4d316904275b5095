/** @import {Context} from "../context.mjs" */
import { nothing } from "lit-html";
import { compare } from "../../link/names.mjs";
import { selectField } from "../pieces/fields.mjs";
import { orNone } from "../pieces/form.mjs";

/** @param {Context["view"]} view */
export const placesIn = ({ places }) =>
  Object.entries(places)
    .map(([id, place]) => ({ id, ...place }))
    .sort((a, b) => compare(a.name, b.name));

/**
 * Picks a saved place by its name. It is not shown until there is one to pick.
 * @param {Context} context
 * @param {{value: string, set: (name: string) => void}} field
 * @param {string} [usual]  Where naming none would lead. It is offered in place of None.
 */
export function placeField({ view, t }, field, usual = "") {
  const names = [...new Set([...placesIn(view).map(({ name }) => name), usual, field.value])];
  const options = names.filter(Boolean).map((value) => ({ value, label: value }));
  const choices = usual ? options : orNone(t("none"), options);
  return options.length
    ? selectField({ ...field, label: t("place.choose"), options: choices })
    : nothing;
}
