// Source: client/game.d.mts (`world`, `system`, `modules`) and common/packages/base-package.d.mts.
import { Collection } from "./data/collection.mjs";
import { during } from "./game.mjs";
import { provide, strict } from "./strict.mjs";

during("core", ({ world, system, modules }) => {
  const active = modules.map((module) => [module.id, { ...module, active: true }]);
  provide("game", {
    world: strict("game.world", world),
    system: strict("game.system", system),
    modules: new Collection(active),
  });
});

/** The sub-types that modules declare. Source: foundryvtt.com/article/module-sub-types. */
export function moduleSubtypes(documentName) {
  return game.modules.contents.flatMap(({ id, documentTypes }) =>
    Object.keys(documentTypes?.[documentName] ?? {}).map((type) => `${id}.${type}`),
  );
}
