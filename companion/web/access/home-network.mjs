/** @import {Reach} from "#wire" */
/** @import {Context} from "../../../foundry-module/scripts/ui/context.mjs" */
/** @import {Session} from "../session.mjs" */

import { nothing } from "lit-html";
import { isLoopback } from "../../../foundry-module/scripts/link/address.mjs";
import { actionButton } from "../../../foundry-module/scripts/ui/pieces/button.mjs";
import { notice } from "../../../foundry-module/scripts/ui/pieces/notice.mjs";
import { ADDRESS } from "../service.mjs";

/** Whether phones at home can reach the service, and the button that changes it. */
export class HomeNetwork {
  /** @type {Reach | null} */
  reach = null;
  #asked = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Context} context  It asks again after an outage, which may have been a restart. */
  follow(context) {
    // From elsewhere, the service has plainly been reached, and closing it would cut this page off.
    const canAsk = context.status.state === "online" && isLoopback(ADDRESS);
    if (canAsk && !this.#asked) this.#switch(context).catch(() => {}); // The page shows an outage.
    this.#asked = canAsk;
  }

  /** @param {Context} context */
  offer(context) {
    const { t } = context;
    const { state = "fixed", address } = this.reach ?? {};
    if (state === "fixed") return nothing;
    const isOpen = state === "open";
    const button = actionButton(context, {
      key: "phones",
      label: t(isOpen ? "access.keep_out" : "access.let_in"),
      look: isOpen ? undefined : "primary",
      run: () => this.#switch(context, !isOpen),
    });
    return notice({
      title: isOpen ? t("access.phones_in", { address: address ?? "" }) : t("access.phones_out"),
      body: t(isOpen ? "access.phones_in_hint" : "access.phones_out_hint"),
      buttons: [button],
      icon: "link",
      look: "question",
    });
  }

  /**
   * @param {Context} context
   * @param {boolean} [open]
   */
  async #switch({ refresh }, open) {
    this.reach = await this.#session.switchHomeNetwork(open);
    refresh();
  }
}
