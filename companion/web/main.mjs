import { Link } from "../../foundry-module/scripts/link/link.mjs";
import { dateOf } from "../../foundry-module/scripts/ui/dates.mjs";
import { mount } from "../../foundry-module/scripts/ui/mount.mjs";
import { createWording } from "../../foundry-module/scripts/ui/wording.mjs";
import { showNews } from "./news.mjs";
import { page } from "./page.mjs";
import { Session } from "./session.mjs";
import { lookup } from "./strings.mjs";

const link = new Link();
const session = new Session(link);
const container = /** @type {HTMLElement} */ (document.getElementById("page"));
// A link opened in a tab that already shows this page changes only the fragment.
addEventListener("hashchange", () => session.open());

await session.open();
const text = createWording({
  lookup,
  locale: document.documentElement.lang,
  clock: () => link.view.campaign.clock,
  date: (time) => dateOf(link.view, time),
});

const clearNews = showNews(link, text);

const show = () => mount(container, page(session), { link, text });
let shown = show();
addEventListener("popstate", () => shown.refresh());
// What was chosen, typed or told in one campaign means nothing in the next.
session.addEventListener("switch", () => {
  clearNews();
  shown.unmount();
  shown = show();
});
