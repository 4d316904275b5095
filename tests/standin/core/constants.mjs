// Source: common/constants.d.mts, and common/primitives/ for what Foundry adds to built-ins.
import { provide } from "./strict.mjs";

provide("CONST", {
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DOCUMENT_OWNERSHIP_LEVELS: { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
  USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 },
});
provide("foundry", { CONST });

Math.clamp = (number, min, max) => Math.min(max, Math.max(number, min));
Number.isNumeric = (value) =>
  !Array.isArray(value) && ![null, ""].includes(value) && !Number.isNaN(Number(value));
