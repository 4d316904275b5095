import { normaliseAddress } from "./address.mjs";
import { Refusal } from "./refusal.mjs";

/** Long enough to answer the browser's question about reaching the local network. */
const PATIENCE_MS = 30_000;

/**
 * Trades a one-time code for a GM's token.
 * @param {string} typedAddress
 * @param {string} code
 * @param {string} [user]  The id that the GM's commands are recorded under.
 * @returns {Promise<{address: string, campaign: string, name: string, token: string}>}
 * @throws {Refusal}
 */
export async function pair(typedAddress, code, user) {
  const address = normaliseAddress(typedAddress);
  const response = await fetch(`${address}/pair`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ code: code.trim(), user }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw Refusal.saying("link.pairing_unreachable", { address });
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer?.token) {
    return { address, campaign: answer.campaign, name: answer.name, token: answer.token };
  }
  if (answer?.text?.key) throw new Refusal(answer.code, answer.text);
  throw Refusal.saying("link.not_the_service", { address, status: String(response.status) });
}
