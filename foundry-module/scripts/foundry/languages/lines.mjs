import { cardMarkup } from "../../ui/card.mjs";
import { ownVersion } from "../../ui/languages/lines.mjs";

/**
 * @import { Outcome } from "#wire"
 * @import { Client } from "../client.mjs"
 */

/** @typedef {{id: string | null, seq: number, element: HTMLElement}} Card */

const MOST_AT_ONCE = 200;
const BURST = 50;

/**
 * A line's chat message holds none of its words, since every client receives it. Each client asks
 * the service for its own version, and draws that over the card without storing it.
 *
 * @param {Client} client
 */
export function drawLines({ link, text }) {
  /** @type {Card[]} */
  const waiting = [];

  /** @type {(card: Card, outcome: Outcome) => void} */
  function draw({ element }, outcome) {
    const own = ownVersion(outcome);
    const content = element.querySelector(".message-content");
    if (content) content.innerHTML = cardMarkup(own, text);
    element.classList.toggle("companion-unheard", !own.reports.length);
    element.dataset.companionLine = String(outcome.seq);
  }

  link.onOutcome(({ undoes }) => {
    for (const seq of undoes) {
      for (const element of document.querySelectorAll(`[data-companion-line="${seq}"]`)) {
        element.querySelector(".message-content")?.replaceChildren();
        element.classList.add("companion-unheard");
      }
    }
  });

  async function fetchWaiting() {
    while (waiting.length && link.status.state === "online") {
      const cards = waiting.splice(-MOST_AT_ONCE);
      /** @type {{outcomes: Outcome[]} | void} */
      const answer = await link
        .send("history.get", { seqs: cards.map(({ seq }) => seq) }, { resend: false })
        .catch(() => void waiting.push(...cards)); // asked again when the link next changes
      if (!answer) return;
      for (const card of cards) {
        const outcome = answer.outcomes.find(({ id }) => id === card.id);
        if (outcome) draw(card, outcome);
      }
    }
  }
  const fetchSoon = foundry.utils.debounce(fetchWaiting, BURST);
  link.subscribe(() => waiting.length && fetchSoon());

  Hooks.on("renderChatMessageHTML", (message, element) => {
    const { command, seq } = message.getFlag("companion", "outcome") ?? {};
    if (command !== "language.speak" || !Number.isSafeInteger(seq)) return;
    const card = { id: message.id, seq: Number(seq), element };
    const recent = link.log.find(({ id }) => id === card.id);
    if (recent) return draw(card, recent);
    waiting.push(card);
    fetchSoon();
  });
}
