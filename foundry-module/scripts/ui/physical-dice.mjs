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
    /** @type {number[] | undefined} */
    let dice = this.#chosen && mayEnter(this.#link) ? [] : undefined;
    /** @type {Values} */
    let wanted = {};
    while (dice) {
      let mistake = null;
      try {
        return await this.#link.send(name, args, { ...options, dice });
      } catch (error) {
        const { code, text } = /** @type {Refusal} */ (error);
        if (code === "dice.too_few") wanted = text.values ?? {};
        else if (code === "dice.impossible") [mistake, dice] = [text, dice.slice(0, -1)];
        else throw error;
      }
      const answer = await this.#ask(wanted, dice, mistake);
      if (answer === "cancel") throw new Refusal("ui.dice.cancelled");
      dice = answer === "roll" ? undefined : [...dice, answer];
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
