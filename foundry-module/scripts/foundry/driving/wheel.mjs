import { Refusal } from "../../link/refusal.mjs";
import { ownersOf } from "../owners.mjs";
import { PanelWindow } from "../panel-window.mjs";

/**
 * @import { Order, Question } from "../../ui/driving/confirmation.mjs"
 * @import { Client } from "../client.mjs"
 */

const FRAME = {
  id: "companion-drive",
  title: "COMPANION.foundry.drive.title",
  icon: "fa-solid fa-car-side",
  width: 420,
};

/** Takes a driver's orders to the service, and asks the driver first where there is a risk. */
export class Wheel {
  /** @type {Set<string>} Vehicles with an order on its way, so that a held key sends no flood. */
  #busy = new Set();
  /** @type {Question | undefined} */
  #question;
  /** @type {PanelWindow} */
  #window;
  #link;

  /** @param {Client} client */
  constructor(client) {
    this.#link = client.link;
    this.#window = new PanelWindow(
      client,
      FRAME,
      ({ confirmation }) =>
        (context) =>
          this.#question && confirmation(context, this.#question, () => this.#window.close()),
    );
  }

  /**
   * @param {Order} order
   * @param {{tentative?: boolean, reposition?: () => unknown}} [options] A `tentative` order, such
   *   as one press of a key, is confirmed before it uses up the move of a round.
   */
  async steer(order, { tentative = false, reposition } = {}) {
    if (this.#busy.has(order.vehicle)) return;
    this.#busy.add(order.vehicle);
    order = { ...order, out_of_sight: outOfSight(order.scene) };
    try {
      const preview = await this.#link.send("drive.preview", order);
      const risky = preview.checks.length + preview.obstacles.length > 0;
      if (risky || (tentative && preview.in_combat)) {
        await this.#ask({ order, preview, reposition });
      } else {
        await this.#link.send("drive.move", order);
        if (this.#question?.order.vehicle === order.vehicle) this.#window.close();
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A distance is typed on the sheet, which says what is wrong beside it.
      if (order.ahead && error.code === "command.bad_arguments") throw error;
      await this.#ask({ order, refusal: error.text, reposition });
    } finally {
      this.#busy.delete(order.vehicle);
    }
  }

  /** @param {Question} question */
  async #ask(question) {
    await this.#window.close({ animate: false });
    this.#question = question;
    await this.#window.open();
  }
}

/**
 * The GM's tokens that walls or darkness keep from this user. Only their own canvas knows.
 *
 * @param {string} scene
 */
const outOfSight = (scene) =>
  game.scenes
    .get(scene)
    ?.tokens.filter(
      ({ object, actor }) => !!actor && object?.isVisible === false && !ownersOf(actor).length,
    )
    .map(({ id }) => String(id));
