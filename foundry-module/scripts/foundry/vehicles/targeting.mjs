/** @import { Host } from "../../ui/vehicles/host.mjs" */

const BEAR_ON_A_SHOT = /** @type {const} */ ([
  "targetToken",
  "canvasReady",
  "updateToken",
  "updateActor",
  "updateCombat",
  "deleteCombat",
]);

/** @returns {Host["targeting"]} */
export function followTargeting() {
  /** @type {Set<() => void>} */
  const waiting = new Set();
  let changes = 0;
  const tell = foundry.utils.debounce(() => {
    const told = [...waiting];
    waiting.clear();
    for (const onChange of told) onChange();
  }, 50);
  // Counted at once, so that a change is never taken to be newer than a refusal that followed it.
  const changed = () => {
    changes += 1;
    tell();
  };
  for (const hook of BEAR_ON_A_SHOT) Hooks.on(hook, changed);

  return (onChange) => {
    waiting.add(onChange);
    const [first, second] = game.user.targets;
    const token = (!second && first?.id) || undefined;
    return { scene: game.scenes.current?.id, token, changes };
  };
}
