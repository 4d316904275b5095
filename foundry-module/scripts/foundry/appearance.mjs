import { shortened } from "../systems/snapshot.mjs";
import { ownersOf } from "./owners.mjs";

/**
 * What the players know of a creature: the name on its token, unless every token of it is hidden.
 * If that token is not on the active scene, they may know it otherwise, as the service remembers.
 *
 * @param {Actor} actor
 */
export function appearanceOf(actor, tokens = tokensThatCount(actor)) {
  const shown = tokens.find(({ hidden }) => !hidden);
  const token = shown ?? tokens.at(0);
  /** @type {"active_scene" | "other_scene"} */
  const place = actor.token || token?.parent?.active ? "active_scene" : "other_scene";
  return {
    name: shortened(token?.name || actor.prototypeToken.name || actor.name),
    hidden: tokens.length > 0 && !shown,
    token_source: token ? place : /** @type {const} */ ("prototype"),
    token_id: token?.id,
  };
}

/**
 * A name that any player may read, as they can even in a whisper, which every browser is sent.
 *
 * @param {Actor} actor
 */
export function publicName(actor) {
  if (ownersOf(actor).length) return actor.name;
  const { name, hidden, token_source } = appearanceOf(actor);
  const isInSight = !hidden && token_source === "active_scene";
  return isInSight ? name : game.i18n.localize("COMPANION.someone");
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
