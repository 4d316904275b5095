import { Refusal } from "./refusal.mjs";

const DEFAULT_PORT = "30100";
export const DEFAULT_ADDRESS = `http://localhost:${DEFAULT_PORT}`;

/** Browsers let an HTTPS page reach these without TLS. */
const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
/** An IP address, a bare computer name or a home-network name: unlikely to have a certificate. */
const LOCAL = /^([\d.]+|\[.+\]|[^.]+|.+\.(local|lan|localhost))$/;
const PRIVATE = /^((10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|[^.]+|.+\.(local|lan))$/;

/**
 * Turns what a GM typed or pasted into the service's HTTP address, with no trailing slash.
 * An explicit scheme, port and path prefix are kept.
 * @param {string} typed
 * @param {string} [pageUrl]  The page that will connect.
 * @param {string} [port]  For an address on a home network that names none.
 * @throws {Refusal} If it is no address, or one that the browser will not let this page reach.
 */
export function normaliseAddress(typed, pageUrl = location.href, port = DEFAULT_PORT) {
  const address = typed.trim().replace(/^ws(s?):\/\//i, "http$1://");
  const securePage = new URL(pageUrl).protocol === "https:";
  const url = address.includes("://") ? URL.parse(address) : guessScheme(address, securePage, port);
  if (!url || /\s/.test(address) || !["http:", "https:"].includes(url.protocol)) {
    throw Refusal.saying("link.bad_address", { example: DEFAULT_ADDRESS });
  }
  if (securePage && url.protocol === "http:" && !LOOPBACK.test(url.hostname)) {
    throw Refusal.saying("link.insecure_address", { host: url.host });
  }
  // The service prints its module's address too, which is easily pasted here instead.
  return url.origin + url.pathname.replace(/\/module\.json$|\/+$/, "");
}

/** @param {string} address */
export const isLoopback = (address) => LOOPBACK.test(URL.parse(address)?.hostname ?? "");

/** @param {string} address  2 for this computer, 1 for a home network and 0 for the internet. */
const nearness = (address) =>
  isLoopback(address) ? 2 : Number(PRIVATE.test(new URL(address).hostname));

/**
 * Chrome keeps a plain-HTTP page from any address nearer than its own, and the failure looks like
 * any other. Other browsers may allow it, so this explains a failure and forbids nothing.
 * @param {string} address
 * @param {string} [pageUrl]
 */
export const mayBeBlocked = (address, pageUrl = location.href) =>
  pageUrl.startsWith("http:") && nearness(address) > nearness(pageUrl);

/**
 * @param {string} address
 * @param {boolean} securePage
 * @param {string} port
 */
function guessScheme(address, securePage, port) {
  const url = URL.parse(`http://${address}`);
  if (!url) return null;
  const hasPort = /^[^/]*:\d+(\/|$)/.test(address);
  if (LOCAL.test(url.hostname)) {
    if (!hasPort) url.port = port;
    return url;
  }
  return securePage || !hasPort || url.port === "443" ? URL.parse(`https://${address}`) : url;
}

/**
 * @param {string} address  As `normaliseAddress` gives it.
 * @param {string} campaign
 */
export function socketAddress(address, campaign) {
  return `${address.replace(/^http/, "ws")}/ws/${encodeURIComponent(campaign)}`;
}
