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
    last_seen: lastSeen(actor),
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
  if (actor.token) return [actor.token];
  const all = tokensOfActor(actor);
  const here = all.filter(({ parent }) => parent?.active);
  return here.length ? here : all;
}

/** @param {Actor} actor */
const tokensOfActor = ({ id }) =>
  game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === id));

/** @param {Actor} actor */
const lastSeen = (actor) => actor.getFlag("companion", "lastSeen");

/** @param {TokenDocument} token An unlinked one of a vehicle is a vehicle of its own. */
const creatureOf = ({ baseActor, actorLink }) =>
  actorLink || !baseActor?.getFlag("companion", "figures") ? baseActor : null;

/**
 * Notes on an actor how its token looked when it was deleted or its scene was left, if what remains
 * looks different. The service may first hear of that actor much later.
 */
export function rememberDisguises() {
  /**
   * @param {Actor} actor
   * @param {{name: string, hidden: boolean}} seen
   * @param {boolean} active
   */
  function note(actor, { name, hidden }, active) {
    const others = tokensOfActor(actor).filter(({ parent }) => !parent?.active);
    const looks = others.length ? others : [{ name: appearanceOf(actor, []).name, hidden: false }];
    const differs = looks.some((each) => each.name !== name || each.hidden !== hidden);
    if (ownersOf(actor).length || !(differs || lastSeen(actor))) return;
    const token_name = name && name !== actor.name ? shortened(name) : null;
    actor.setFlag("companion", "lastSeen", { token_name, hidden, active });
  }
  /** @param {TokenDocument} token */
  function remember(token) {
    const actor = creatureOf(token);
    if (!actor) return;
    const left = tokensThatCount(actor);
    const active = Boolean(token.parent?.active);
    const tellsLess = active ? left[0]?.parent?.active : left.length || lastSeen(actor);
    if (!tellsLess) note(actor, token, active);
  }
  Hooks.on("preUpdateScene", (scene, { active }) => {
    if (!active || scene.active) return;
    const tokens = game.scenes.active?.tokens.contents ?? [];
    for (const actor of new Set(tokens.map(creatureOf))) {
      const isElsewhere = actor && tokensOfActor(actor).some(({ parent }) => !parent?.active);
      if (isElsewhere) note(actor, appearanceOf(actor), true);
    }
  });
  Hooks.on("deleteToken", (token, _, user) => user === game.user.id && remember(token));
  Hooks.on("deleteScene", ({ tokens }, _, user) => {
    if (user === game.user.id) tokens.contents.forEach(remember);
  });
  Hooks.on("createToken", ({ baseActor }, _, user) => {
    if (user === game.user.id && baseActor && lastSeen(baseActor)) {
      baseActor.unsetFlag("companion", "lastSeen");
    }
  });
}

/** @param {() => void} listener Called whenever any creature's appearance may have changed. */
export function onAppearance(listener) {
  Hooks.on("createToken", listener);
  Hooks.on("deleteToken", listener);
  Hooks.on("deleteScene", listener);
  Hooks.on("updateToken", (_, changes) => {
    if ("name" in changes || "hidden" in changes) listener();
  });
  Hooks.on("updateScene", (_, changes) => {
    if ("active" in changes) listener();
  });
}
