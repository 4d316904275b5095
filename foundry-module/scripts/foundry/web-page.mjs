import { Refusal } from "../link/refusal.mjs";
import { credentials } from "./pairing.mjs";

/** @import { Context } from "../ui/context.mjs" */

/**
 * Opens the service's web page in a new tab of the browser, signed in as the GM.
 *
 * @param {Context} context
 * @param {string} [tab]
 */
export async function openWebPage({ send }, tab) {
  const { code } = await send("access.pairing_code", {});
  if (!code) throw new Refusal("link.lost"); // only the first answer holds it
  // A fragment never reaches a server's log, and the code works once.
  const page = `${tab ? `?tab=${tab}` : ""}#code=${encodeURIComponent(code)}`;
  window.open(`${credentials()?.address}/${page}`, "_blank", "noopener");
}
