/** @import {Link} from "../link/link.mjs" */
/** @import {Context, Panel} from "./context.mjs" */
/** @import {Wording} from "./wording.mjs" */
import { html, nothing, render } from "lit-html";
import { Actions } from "./actions.mjs";
import { createReader } from "./context.mjs";
import { requireNumbers } from "./mistakes.mjs";
import { PhysicalDice } from "./physical-dice.mjs";
import { refusalNote } from "./pieces/notice.mjs";
import { statusText } from "./wording.mjs";

/** A form's fields go back to their defaults once sent, so its other buttons must not repeat either. */
const SENDS_A_FORM = "input, select, [type=submit], form:has(.cp-field input) .cp-button";

/**
 * Shows a panel in a container and keeps it current. Only what changed is touched, so typing,
 * focus and open details all outlive a push.
 * @param {HTMLElement} container
 * @param {Panel} panel
 * @param {{link: Link, text: Wording, portrait?: Context["portrait"]}} host
 */
export function mount(container, panel, { link, text, portrait = () => undefined }) {
  let mounted = true;
  let queued = false;
  const reader = createReader(text, refresh);
  const actions = new Actions(refresh);
  /** @type {Context["unsaved"]} */
  const unsaved = new Set();
  const dice = new PhysicalDice(link, refresh);

  function refresh() {
    if (queued) return;
    queued = true;
    queueMicrotask(() => {
      queued = false;
      if (mounted) draw();
    });
  }

  function draw() {
    const { view, log, status, user, campaign } = link;
    /** @type {Context} */
    const context = {
      ...reader,
      view,
      log,
      status,
      actions,
      unsaved,
      dice,
      portrait,
      campaign: campaign?.name ?? null,
      isGm: user?.role === "gm",
      readOnly: status.state === "online" ? null : statusText(status),
      async send(name, args, options) {
        requireNumbers(args);
        return dice.send(name, args, options);
      },
    };
    const around = aroundFocus(container);
    const [body, prompt] = [panel(context), dice.prompt(context)];
    const refusal = refusalNote(context, actions.unplaced?.text);
    render(html`<div class="cp-panel">${refusal}${body}${prompt}</div>`, container);
    dice.raiseIn(container);
    // When the focused control goes, the keyboard stays as near as it can.
    const nearest = around.find(({ isConnected }) => isConnected);
    if (nearest && !aroundFocus(container).length) {
      if (nearest.tabIndex < 0) nearest.tabIndex = -1;
      nearest.focus({ preventScroll: true });
    }
  }

  container.classList.add("companion");
  container.tabIndex = -1;
  container.addEventListener("keydown", keepKeys);
  ignoreSecondEnter(container, actions);
  for (const type of ["input", "drop"]) {
    container.addEventListener(type, () => actions.noteTyping(), { capture: true });
  }
  const askFirst = (/** @type {Event} */ event) => unsaved.size && event.preventDefault();
  addEventListener("beforeunload", askFirst);
  const unsubscribe = link.subscribe(refresh);
  draw();
  return {
    refresh,
    /** Whether unmounting would lose edits that are not already on their way. */
    hasEdits: () => unsaved.size > 0 && !actions.busy,
    unmount() {
      mounted = false;
      unsubscribe();
      removeEventListener("beforeunload", askFirst);
      dice.close();
      render(nothing, container);
    },
  };
}

/**
 * The focused element and all that holds it, from the inside out, if it is in the container.
 * @param {HTMLElement} container
 */
function aroundFocus(container) {
  const around = [];
  let each = /** @type {HTMLElement | null} */ (container.ownerDocument.activeElement);
  for (; each && container.contains(each); each = each.parentElement) around.push(each);
  return around;
}

/**
 * Enter presses a form's button once, and not again until the user has done more.
 * @param {HTMLElement} container
 * @param {Actions} actions
 */
function ignoreSecondEnter(container, actions) {
  container.addEventListener("focusin", () => {
    actions.justDone = false;
  });
  container.addEventListener("keydown", (event) => {
    const submits = /** @type {Element} */ (event.target).matches(SENDS_A_FORM);
    if (event.key === "Enter" && submits && actions.justDone) event.preventDefault();
  });
}

/**
 * Outside a form, Foundry takes Tab to change tokens and Space to pause. A control needs both.
 * @param {KeyboardEvent} event
 */
function keepKeys(event) {
  const onControl = /** @type {HTMLElement} */ (event.target).tabIndex >= 0;
  if (event.key === "Tab" || (event.key === " " && onControl)) event.stopPropagation();
}
