import { Link } from "../../foundry-module/scripts/link/link.mjs";
import { mount } from "../../foundry-module/scripts/ui/mount.mjs";
import { createWording } from "../../foundry-module/scripts/ui/wording.mjs";
import { page } from "./page.mjs";
import { Session } from "./session.mjs";
import { loadStrings } from "./strings.mjs";

const link = new Link();
const session = new Session(link);
const container = /** @type {HTMLElement} */ (document.getElementById("page"));
// A link opened in a tab that already shows this page changes only the fragment.
addEventListener("hashchange", () => session.open());

const [strings] = await Promise.all([loadStrings(), session.open()]);
const text = createWording({ ...strings, clock: () => link.view.campaign.clock });
document.documentElement.lang = strings.locale;

const show = () => mount(container, page(session), { link, text });
let shown = show();
// What was chosen or typed in one campaign means nothing in the next.
session.addEventListener("switch", () => {
  shown.unmount();
  shown = show();
});
