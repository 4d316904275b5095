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

/** Only a module's types are prefixed. Source: foundryvtt.com/article/module-sub-types. */
export function declaredSubtypes(documentName) {
  const typesOf = ({ documentTypes }) => Object.keys(documentTypes?.[documentName] ?? {});
  return [
    ...typesOf({ ...game.system }),
    ...game.modules.contents.flatMap((each) => typesOf(each).map((type) => `${each.id}.${type}`)),
  ];
}
