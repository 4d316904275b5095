// Source: common/utils/helpers.d.mts, and client/utils/helpers.d.mts for `cleanHTML`.
import { provide } from "../strict.mjs";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function randomID(length = 16) {
  const draws = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(draws, (draw) => ALPHABET[draw % ALPHABET.length]).join("");
}

export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign]);

/**
 * Cleaning drops scripts, handlers and what ALLOWED_HTML_TAGS (common/constants.d.mts) lacks, such
 * as SVG. It keeps other markup, so it is no substitute for escaping.
 */
export function cleanHTML(html) {
  const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
  for (const element of body.querySelectorAll("script, style, svg, math, canvas, dialog, template"))
    element.remove();
  for (const element of body.querySelectorAll("*")) {
    const handlers = element.getAttributeNames().filter((name) => name.startsWith("on"));
    for (const name of handlers) element.removeAttribute(name);
  }
  return body.innerHTML;
}

function isNewerVersion(version, than) {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

provide("foundry.utils", { cleanHTML, escapeHTML, isNewerVersion, randomID });
