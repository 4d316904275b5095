const response = await fetch("module.json");

/** @type {string} What a GM pastes into Foundry's Install Module. */
export const MANIFEST_ADDRESS = (await response.json()).manifest;

/** Where others reach the service, which its host may have set to differ from this page's own. */
export const PUBLIC_ADDRESS = MANIFEST_ADDRESS.replace(/\/module\.json$/, "");
