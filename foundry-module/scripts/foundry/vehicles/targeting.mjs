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
  const changed = foundry.utils.debounce(() => {
    changes += 1;
    const told = [...waiting];
    waiting.clear();
    for (const onChange of told) onChange();
  }, 50);
  for (const hook of BEAR_ON_A_SHOT) Hooks.on(hook, () => void changed());

  return (onChange) => {
    waiting.add(onChange);
    const [first, second] = game.user.targets;
    const token = (!second && first?.id) || undefined;
    return { scene: game.scenes.current?.id, token, changes };
  };
}
