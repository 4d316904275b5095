/** The tab is in the address, so a reload, a bookmark and the Back button all come to it. */

const namedTab = () => new URLSearchParams(location.search).get("tab");

export const chosenTab = () => namedTab() || "rests";

/** @param {string} tab */
export function chooseTab(tab) {
  if (tab !== namedTab()) history.pushState(null, "", `?${new URLSearchParams({ tab })}`);
  scrollTo(0, 0);
}
