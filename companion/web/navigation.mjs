/** The tab is in the address, so a reload, a bookmark and the Back button all come to it. */

export const chosenTab = () => new URLSearchParams(location.search).get("tab") ?? "";

/** @param {string} tab */
export function chooseTab(tab) {
  if (tab !== chosenTab()) history.pushState(null, "", `?${new URLSearchParams({ tab })}`);
  scrollTo(0, 0);
}
