/** The service is wherever this page came from, a proxy's path prefix included. */
export const ADDRESS = new URL(".", location.href).href.replace(/\/$/, "");
