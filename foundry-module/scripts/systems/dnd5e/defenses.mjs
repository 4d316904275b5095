/** @import { Adapter } from "../adapter.mjs" */
import { defensesAmong } from "../body.mjs";

/** @type {Adapter["defenses"]} */
export function defenses({ system: { traits } }, type) {
  const types = {
    immune: traits.di?.value,
    resistant: traits.dr?.value,
    vulnerable: traits.dv?.value,
  };
  return defensesAmong(types, [type, "ALL"]);
}
