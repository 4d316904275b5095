/** The service is wherever this page came from, a proxy's path prefix included. */
export const ADDRESS = new URL(".", location.href).href.replace(/\/$/, "");

/** @param {string} url */
export async function fetchJson(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

/** @type {{manifest: string, languages: {lang: string, path: string}[]}} */
export const MODULE = await fetchJson("module.json");

/** Where others reach the service, which its host may have set to differ from this page's own. */
export const PUBLIC_ADDRESS = MODULE.manifest.replace(/\/module\.json$/, "");
