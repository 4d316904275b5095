import { html } from "lit-html";

/** Strokes on a 24 × 24 grid. The web page has no icon font to borrow from Foundry. */
const PATHS = {
  sea: "M11 2v13M11 3c4 2 7 5 8 9h-8M8 6c-1 3-2 4-4 6h4zM3 15h18l-3 4H6zM2 22c2-1.4 3-1.4 5 0s3 1.4 5 0 3-1.4 5 0 3 1.4 5 0",
  camp: "M10 3l11 17H3L14 3M8.5 20l3.5-7 3.5 7M1 20h22",
  inn: "M2 11l10-8 10 8M5 9v12h14V9M10 21v-5a2 2 0 0 1 4 0v5M17 7V4",
  compass: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M16 8l-2 6-6 2 2-6z",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  cooking:
    "M2 11h20M4 11v5a4 4 0 0 0 4 4h8a4 4 0 0 0 4-4v-5M8 7c-1-1 1-2 0-3M12 7c-1-1 1-2 0-3M16 7c-1-1 1-2 0-3",
  medicine: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  enduring: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z",
  die: "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M21 17l-4-1M3 17l4-1",
  step: "M7 5l9 7-9 7z",
  skip: "M3 6l8 6-8 6zM11 6l8 6-8 6zM21 6v12",
  stop: "M8 3h8l5 5v8l-5 5H8l-5-5V8zM8 12h8",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3",
  repeat: "M17 2l3 3-3 3M20 5H9a5 5 0 0 0-5 5v1M7 22l-3-3 3-3M4 19h11a5 5 0 0 0 5-5v-1",
  place: "M12 22c-4-5-7-8-7-12a7 7 0 0 1 14 0c0 4-3 7-7 12zM12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  banner: "M3 3h18M6 3v18l6-4 6 4V3M12 7l2.5 3-2.5 3-2.5-3z",
  sliders: "M4 6h9M17 6h3M4 12h3M11 12h9M4 18h11M19 18h1M13 4h4v4h-4zM7 10h4v4H7zM15 16h4v4h-4z",
  check: "M4 13l5 5L20 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
  speech: "M4 4h16v12H11l-5 4v-4H4zM8 8h8M8 12h5",
  history: "M3.5 12a8.5 8.5 0 1 0 2.5-6L3 9M3 4v5h5M12 7v5l3 2",
  party:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c0-4 3-6 7-6s7 2 7 6M16 4.5a3.2 3.2 0 0 1 0 6M19 14.5c2 1 3 3 3 5.5",
  key: "M8 11a5 5 0 1 0 0 10 5 5 0 0 0 0-10M11.5 12.5L21 3M17 7l3 3M14 10l2 2",
  download: "M12 3v12M7 10l5 5 5-5M4 17v4h16v-4",
  link: "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
};

/**
 * Decoration only: words always stand beside it.
 * @param {string} name  A site or task that a house rule added gets the moon.
 */
export function icon(name) {
  const path = PATHS[/** @type {keyof PATHS} */ (name)] ?? PATHS.moon;
  return html`<svg class="cp-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
