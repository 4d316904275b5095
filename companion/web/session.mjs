/** @import {Link} from "../../foundry-module/scripts/link/link.mjs" */
/** @import {Text} from "#wire" */
import { DirectTransport } from "../../foundry-module/scripts/link/direct.mjs";
import { pair } from "../../foundry-module/scripts/link/pairing.mjs";
import { ADDRESS } from "./service.mjs";
import { SetupKey } from "./setup-key.mjs";

/** @typedef {{campaign: string, token: string, token_id?: string}} Credentials */

const STORAGE_KEY = `companion.sign-in.${ADDRESS}`;

/** @returns {Credentials | null} */
const stored = () => JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null");

/** Who this browser is signed in as. It dispatches `switch` whenever that changes. */
export class Session extends EventTarget {
  /** @type {Text | null} Why the secret in the page's address did not work. */
  refusal = null;
  /** @type {Credentials | null} */
  credentials = null;
  setup = new SetupKey();
  isSettingUp = false;
  #link;
  /** @type {Credentials | null} From a personal link, until the service accepts it. */
  #untried = null;

  /** @param {Link} link */
  constructor(link) {
    super();
    this.#link = link;
    link.subscribe(() => {
      if (this.#untried && link.status.state === "online") this.#keep(this.#untried);
    });
  }

  get isSample() {
    return Boolean(this.credentials?.campaign.startsWith("sample-"));
  }

  /** Signs in from the address's fragment if it has one, and otherwise as last time. */
  async open() {
    const { setup, code, campaign, token } = Object.fromEntries(
      new URLSearchParams(location.hash.slice(1)),
    );
    // The secret must not stay where it could be seen, bookmarked or shared.
    history.replaceState(null, "", location.pathname + location.search);
    this.refusal = null;
    try {
      if (code) await this.pair(code);
      else if (campaign && token) this.#resume({ campaign, token });
      else if (setup || (this.setup.isHeld && !stored())) await this.setUp(setup);
      else this.#resume(null);
    } catch (error) {
      this.refusal = /** @type {{text: Text}} */ (error).text;
      this.#resume(null);
    }
  }

  /** @param {string} [link]  A set-up link's secret, unless this browser has already used one. */
  async setUp(link) {
    await (link ? this.setup.enter(link) : this.setup.list());
    this.#connect(null, { isSettingUp: true });
  }

  /** @param {string} code */
  async pair(code) {
    this.signIn(await pair(ADDRESS, code));
  }

  /** @param {Credentials} credentials */
  signIn({ campaign, token, token_id }) {
    this.refusal = null;
    this.#keep({ campaign, token, token_id });
    this.#connect(stored());
  }

  signOut() {
    this.refusal = null;
    localStorage.removeItem(STORAGE_KEY);
    this.setup.forget();
    this.#connect(null);
  }

  /** @param {Credentials | null} offered  Replaces the stored sign-in only once it has worked. */
  #resume(offered) {
    this.#untried = offered;
    this.#connect(offered ?? stored());
  }

  /** @param {Credentials} credentials */
  #keep(credentials) {
    this.#untried = null;
    localStorage.setItem(STORAGE_KEY, JSON.stringify(credentials));
  }

  /** @param {Credentials | null} credentials */
  #connect(credentials, { isSettingUp = false } = {}) {
    Object.assign(this, { credentials, isSettingUp });
    this.#link.use(null); // Nothing that the last user saw may linger for the next.
    if (credentials) this.#link.use(new DirectTransport({ address: ADDRESS, ...credentials }));
    this.dispatchEvent(new Event("switch"));
  }
}
