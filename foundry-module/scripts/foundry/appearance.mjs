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
 * A name that any player may read, as they can even in a whisper, which every browser is sent.
 *
 * @param {Actor} actor
 */
export function publicName(actor) {
  if (ownersOf(actor).length) return actor.name;
  const { name, hidden } = appearanceOf(actor);
  const isInSight = !hidden && tokenSource(actor) === "active_scene";
  return isInSight ? name : game.i18n.localize("COMPANION.someone");
}

/**
 * Where its appearance is read from. Away from the active scene, players may know it otherwise.
 *
 * @param {Actor} actor
 * @returns {"active_scene" | "other_scene" | "prototype"}
 */
export function tokenSource(actor, [token] = tokensThatCount(actor)) {
  if (!token) return "prototype";
  return actor.token || token.parent?.active ? "active_scene" : "other_scene";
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
