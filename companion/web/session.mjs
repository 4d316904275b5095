/** @import {Link} from "../../foundry-module/scripts/link/link.mjs" */
/** @import {Text} from "#wire" */
import { DirectTransport } from "../../foundry-module/scripts/link/direct.mjs";
import { post } from "../../foundry-module/scripts/link/pairing.mjs";
import { ADDRESS } from "./service.mjs";
import { SetupKey } from "./setup-key.mjs";

/** @typedef {{campaign: string, token: string, token_id?: string, role?: string}} Credentials */

const STORAGE_KEY = `companion.sign-in.${ADDRESS}`;

/** @type {(storage: Storage) => Credentials | null} */
const keptIn = (storage) => JSON.parse(storage.getItem(STORAGE_KEY) ?? "null");

/** A visit is kept by its tab alone, and leaves the browser's own sign-in as it was. */
const stored = () => keptIn(sessionStorage) ?? keptIn(localStorage);

/** @param {Credentials | null} credentials */
const isSample = (credentials) => Boolean(credentials?.campaign.startsWith("sample-"));

/** @type {(credentials: Credentials) => number} A sign-in never replaces one that is worth more. */
const worth = (credentials) =>
  (isSample(credentials) ? 0 : 2) + Number(credentials.role !== "player");

/** Who this browser is signed in as. It dispatches `switch` whenever that changes. */
export class Session extends EventTarget {
  /** @type {Text | null} Why the secret in the page's address did not work. */
  refusal = null;
  /** @type {Credentials | null} */
  credentials = null;
  setup = new SetupKey();
  isSettingUp = false;
  #link;
  /** @type {Credentials | null} Until the service accepts it, and says whose it is. */
  #untried = null;

  /** @param {Link} link */
  constructor(link) {
    super();
    this.#link = link;
    addEventListener("storage", ({ key, newValue }) => {
      const signedOutElsewhere = key === STORAGE_KEY && newValue === null;
      if (signedOutElsewhere && this.credentials && !this.isVisiting) this.open();
    });
    link.subscribe(() => {
      if (this.#untried && link.status.state === "online") {
        this.#keep({ ...this.#untried, role: link.user?.role });
      }
    });
  }

  get isSample() {
    return isSample(this.credentials);
  }

  get isVisiting() {
    return keptIn(sessionStorage) !== null;
  }

  /** Whether a link was tried on top of this browser's own sign-in, and has not replaced it. */
  get isTrying() {
    return Boolean(this.#untried && stored() && this.#untried.token !== stored()?.token);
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
    this.#untried = null;
    this.#connect(null, { isSettingUp: true });
  }

  /** @param {string} code */
  async pair(code) {
    // Foundry brings a new code each time that it opens this page, and one token is enough.
    const token = keptIn(localStorage)?.token;
    this.signIn(await post(ADDRESS, "pair", { code, token }, "token"));
  }

  /** @param {Credentials} credentials */
  signIn({ campaign, token, token_id }) {
    this.refusal = null;
    this.#keep({ campaign, token, token_id });
    this.#connect(stored());
  }

  /** Goes back to what lies beneath: the browser's own sign-in, the set-up page, or neither. */
  signOut() {
    (this.isVisiting ? sessionStorage : localStorage).removeItem(STORAGE_KEY);
    return this.open();
  }

  async resetSample() {
    this.signIn(await post(ADDRESS, "setup/reset", this.#asGm, "token"));
  }

  /** @param {string} name  Of another campaign. Resolves to its pairing code. */
  async makeCampaign(name) {
    return (await post(ADDRESS, "setup/another", { ...this.#asGm, name }, "code")).code;
  }

  /** @param {string} code */
  async isUnused(code) {
    return (await post(ADDRESS, "setup/code", { ...this.#asGm, code }, "state")).state === "unused";
  }

  /** @param {boolean} [open]  Without it, this only asks. */
  switchHomeNetwork(open) {
    return post(ADDRESS, "home-network", { ...this.#asGm, open }, "state");
  }

  get #asGm() {
    const { campaign = "", token = "" } = this.credentials ?? {};
    return { campaign, token };
  }

  /** @param {Credentials | null} offered  Replaces the stored sign-in only once it has worked. */
  #resume(offered) {
    this.#untried = offered ?? stored();
    this.#connect(this.#untried);
  }

  /** @param {Credentials} credentials */
  #keep(credentials) {
    this.#untried = null;
    const own = keptIn(localStorage);
    const isVisit = own && own.token !== credentials.token && worth(own) > worth(credentials);
    sessionStorage.removeItem(STORAGE_KEY);
    (isVisit ? sessionStorage : localStorage).setItem(STORAGE_KEY, JSON.stringify(credentials));
  }

  /** @param {Credentials | null} credentials */
  #connect(credentials, { isSettingUp = false } = {}) {
    Object.assign(this, { credentials, isSettingUp });
    this.#link.use(null); // Nothing that the last user saw may linger for the next.
    if (credentials) this.#link.use(new DirectTransport({ address: ADDRESS, ...credentials }));
    this.dispatchEvent(new Event("switch"));
  }
}
