/** @import {Answers, Bodies, Pairing} from "#wire" */
import { mayBeBlocked, normaliseAddress } from "./address.mjs";
import { Refusal } from "./refusal.mjs";

/** Long enough to answer the browser's question about reaching the local network. */
const PATIENCE_MS = 30_000;

/**
 * Trades a one-time code for a GM's token.
 * @param {string} typedAddress
 * @param {string} code
 * @param {string} [user]  The id that the GM's commands are recorded under.
 * @param {string} [campaign]  With it, a code for any other is refused and not spent.
 * @returns {Promise<Pairing & {address: string}>}
 * @throws {Refusal}
 */
export async function pair(typedAddress, code, user, campaign) {
  const address = normaliseAddress(typedAddress);
  return {
    ...(await post(address, "pair", { code: code.trim(), user, campaign }, "token")),
    address,
  };
}

/**
 * @template {keyof Bodies} Path
 * @param {string} address
 * @param {Path} path
 * @param {Bodies[Path]} body
 * @param {keyof Answers[Path]} expected  A field that tells the service from any other site.
 * @returns {Promise<Answers[Path]>}
 * @throws {Refusal}
 */
export async function post(address, path, body, expected) {
  const response = await fetch(`${address}/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw Refusal.saying(mayBeBlocked(address) ? "link.blocked" : "link.pairing_unreachable", {
      address,
    });
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer?.[expected]) return answer;
  if (answer?.text?.key) throw new Refusal(answer.code, answer.text);
  throw Refusal.saying("link.not_the_service", { address, status: String(response.status) });
}
