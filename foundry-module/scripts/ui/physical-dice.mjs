/** @import {Link, SendOptions} from "../link/link.mjs" */
/** @import {Text} from "#wire" */
/** @import {Values} from "../link/protocol.mjs" */
/** @import {Context} from "./context.mjs" */
import { html, nothing } from "lit-html";
import { Refusal } from "../link/refusal.mjs";
import { actionButton } from "./pieces/button.mjs";
import { checkbox, textField } from "./pieces/fields.mjs";
import { form } from "./pieces/form.mjs";

/**
 * @typedef {number | "roll" | "cancel"} Answer
 * @typedef {{wanted: Values, entered: number[], mistake: Text | null, typed: string,
 *   answer: (answer: Answer) => void}} Question
 */

/**
 * This browser keeps each user's choice, and it holds for every panel.
 * @param {Pick<Link, "user" | "campaign">} link
 */
const storageKey = ({ campaign, user }) => `companion.dice.${campaign?.id}.${user?.id}`;
/** @type {Set<() => void>} */
const refreshes = new Set();

/** @param {Pick<Link, "view" | "user">} link */
const mayEnter = ({ view, user }) => user?.role === "gm" || view.campaign.rules?.players_enter_dice;

/**
 * Physical dice for any command. The service refuses one that lacks a die, and names that die, so
 * the user is asked for one at a time and no panel needs to know what its command rolls.
 */
export class PhysicalDice {
  /** @type {Question[]} */
  #questions = [];
  #link;
  #refresh;

  /**
   * @param {Link} link
   * @param {() => void} refresh
   */
  constructor(link, refresh) {
    this.#link = link;
    this.#refresh = refresh;
    refreshes.add(refresh);
  }

  get #chosen() {
    return localStorage.getItem(storageKey(this.#link)) === "true";
  }

  /** @type {Link["send"]} */
  async send(name, args, options) {
    /** @type {{roll: string, natural: number}[]} */
    const entered = [];
    /** @type {typeof entered} Entered before the campaign changed, and not yet asked for since. */
    const earlier = [];
    /** @type {Values} */
    let wanted = {};
    const isPhysical = this.#chosen && mayEnter(this.#link);
    while (isPhysical) {
      const { view } = this.#link;
      const dice = entered.map(({ natural }) => natural);
      let mistake = null;
      try {
        return await this.#link.send(name, args, { ...options, dice });
      } catch (error) {
        const { code, text } = /** @type {Refusal} */ (error);
        if (code === "dice.too_few") wanted = text.values ?? {};
        else if (code === "dice.impossible") mistake = text;
        else throw error;
      }
      if (mistake) for (const each of [entered, dice]) each.pop();
      const roll = JSON.stringify([wanted.roll, wanted.faces]);
      const known = earlier.findIndex((each) => each.roll === roll);
      if (known >= 0) {
        entered.push(...earlier.splice(known, 1));
        continue;
      }
      const natural = await this.#ask(wanted, dice, mistake);
      if (natural === "cancel") throw new Refusal("ui.dice.cancelled");
      if (natural === "roll") break;
      entered.push({ roll, natural });
      // Dice are used in order, and someone may have made one of these rolls in the meantime.
      if (view !== this.#link.view) earlier.unshift(...entered.splice(0));
    }
    return this.#link.send(name, args, options);
  }

  /**
   * @param {Values} wanted
   * @param {number[]} entered
   * @param {Text | null} mistake
   * @returns {Promise<Answer>}
   */
  async #ask(wanted, entered, mistake) {
    const answered = new Promise((answer) => {
      this.#questions.push({ wanted, entered, mistake, typed: "", answer });
    });
    this.#refresh();
    const answer = await answered;
    this.#questions.shift();
    this.#refresh();
    return answer;
  }

  /** @param {Context} context */
  choice({ t }) {
    if (!mayEnter(this.#link)) return nothing;
    return checkbox({
      label: t("dice.choose"),
      value: this.#chosen,
      set: (value) => {
        localStorage.setItem(storageKey(this.#link), String(value));
        for (const refresh of refreshes) refresh();
      },
    });
  }

  /** @param {Context} context */
  prompt(context) {
    return this.#questions.length ? askForDie(context, this.#questions[0]) : nothing;
  }

  /**
   * Brings the prompt to the front, also after a sheet's redraw has moved it.
   * @param {HTMLElement} container
   */
  raiseIn(container) {
    const dialog = this.#questions.length ? container.querySelector("dialog") : null;
    if (!dialog?.isConnected || dialog.matches(":modal")) return;
    dialog.close();
    dialog.showModal();
  }

  close() {
    refreshes.delete(this.#refresh);
    for (const { answer } of this.#questions) answer("cancel");
  }
}

/**
 * @param {Context} context
 * @param {Question} question
 */
function askForDie(context, question) {
  const { t, text } = context;
  const { wanted, entered, mistake, typed, answer } = question;
  const fields = html`
    <h3 class="cp-title">${wanted.roll ? text(wanted.roll) : t("dice.title")}</h3>
    ${textField({
      name: "companion-die",
      label: t("dice.shows", wanted),
      hint: entered.length ? t("dice.so_far", { dice: entered }) : undefined,
      numeric: true,
      value: typed,
      set(value) {
        question.typed = value;
        context.refresh();
      },
    })}
    ${mistake ? html`<p class="cp-refusal" role="alert">${text(mistake)}</p>` : nothing}
    <div class="cp-actions">
      ${actionButton(context, {
        key: "dice:enter",
        label: t("dice.enter"),
        look: "primary",
        submits: true,
        blocked: /^\d{1,9}$/.test(typed) ? null : { key: "ui.dice.type_it" },
        run: () => answer(Number(typed)),
      })}
      ${actionButton(context, { key: "dice:roll", label: t("dice.roll"), icon: "die", run: () => answer("roll") })}
      ${actionButton(context, { key: "dice:cancel", label: t("cancel"), local: true, run: () => answer("cancel") })}
    </div>`;
  return html`
    <dialog
      class="cp-box cp-dice"
      aria-label=${t("dice.title")}
      @cancel=${() => answer("cancel")}
      @keydown=${(/** @type {Event} */ event) => event.stopPropagation()}
    >${form(t("dice.title"), fields)}</dialog>`;
}
