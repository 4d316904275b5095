import { shortened } from "../systems/snapshot.mjs";
import { ownersOf } from "./owners.mjs";

/**
 * What the players know of a creature: the name on its token, unless every token of it is hidden.
 *
 * @param {Actor} actor
 */
export function appearanceOf(actor, tokens = tokensThatCount(actor)) {
  const shown = tokens.find(({ hidden }) => !hidden);
  const name = (shown ?? tokens[0])?.name || actor.prototypeToken.name || actor.name;
  return { name: shortened(name), hidden: tokens.length > 0 && !shown };
}

/**
 * Every browser is sent every chat message, even a whisper.
 *
 * @param {Actor} actor
 */
export function nameInChat(actor) {
  if (ownersOf(actor).length) return actor.name;
  const { name, hidden } = appearanceOf(actor);
  return hidden ? game.i18n.localize("COMPANION.someone") : name;
}

/**
 * Tokens on the active scene count before any that were left on others.
 *
 * @param {Actor} actor
 */
export function tokensThatCount(actor) {
  /** @param {Scene} [scene] */
  const on = (scene) => scene?.tokens.filter(({ actorId }) => actorId === actor.id) ?? [];
  const here = actor.token ? [actor.token] : on(game.scenes.active);
  return here.length ? here : game.scenes.contents.flatMap(on);
}

/** @param {() => void} listener Called whenever any creature's appearance may have changed. */
export function onAppearance(listener) {
  Hooks.on("createToken", listener);
  Hooks.on("deleteToken", listener);
  Hooks.on("updateToken", (_, changes) => {
    if ("name" in changes || "hidden" in changes) listener();
  });
  Hooks.on("updateScene", (_, changes) => {
    if ("active" in changes) listener();
  });
}
