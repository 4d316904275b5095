/** @import {Link} from "../../foundry-module/scripts/link/link.mjs" */
/** @import {Text} from "../../foundry-module/scripts/link/protocol.mjs" */
import { DirectTransport } from "../../foundry-module/scripts/link/direct.mjs";
import { pair } from "../../foundry-module/scripts/link/pairing.mjs";

/** @typedef {{campaign: string, token: string}} Credentials */

/** The service is wherever this page came from, a proxy's path prefix included. */
const ADDRESS = new URL(".", location.href).href.replace(/\/$/, "");
const STORAGE_KEY = `companion.sign-in.${ADDRESS}`;

/** Who this browser is signed in as. */
export class Session {
  /** @type {Text | null} Why the code in the page's address did not work. */
  refusal = null;
  #link;
  /** @type {Credentials | null} From a personal link, until the service accepts it. */
  #untried = null;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
    link.subscribe(() => {
      if (this.#untried && link.status.state === "online") this.#keep(this.#untried);
    });
  }

  /** Signs in from the address's fragment if it has one, and otherwise as last time. */
  async open() {
    const { code, campaign, token } = Object.fromEntries(
      new URLSearchParams(location.hash.slice(1)),
    );
    // The secret must not stay where it could be seen, bookmarked or shared.
    history.replaceState(null, "", location.pathname + location.search);
    if (code) await this.pair(code).catch(({ text }) => this.#turnAway(text));
    else this.#resume(campaign && token ? { campaign, token } : null);
  }

  /** @param {Credentials | null} offered  Replaces the stored sign-in only once it has worked. */
  #resume(offered) {
    this.#untried = offered;
    this.#connect(offered ?? JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null"));
  }

  /** @param {Text} refusal */
  #turnAway(refusal) {
    this.refusal = refusal;
    this.#resume(null);
  }

  /** @param {string} code */
  async pair(code) {
    this.refusal = null;
    const { campaign, token } = await pair(ADDRESS, code);
    this.#keep({ campaign, token });
    this.#connect({ campaign, token });
  }

  signOut() {
    localStorage.removeItem(STORAGE_KEY);
    this.#connect(null);
  }

  /** @param {Credentials} credentials */
  #keep(credentials) {
    this.#untried = null;
    localStorage.setItem(STORAGE_KEY, JSON.stringify(credentials));
  }

  /** @param {Credentials | null} credentials */
  #connect(credentials) {
    this.#link.use(credentials && new DirectTransport({ address: ADDRESS, ...credentials }));
  }
}
