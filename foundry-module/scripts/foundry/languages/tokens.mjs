import { appearanceOf } from "../appearance.mjs";
import { characterId } from "../characters.mjs";
import { selectedTokens } from "../driving/tokens.mjs";

/** @import { Client } from "../client.mjs" */

/**
 * Unlinked tokens share the languages of the actor that they were made from.
 *
 * @param {Client} client
 * @returns {{character: string, token: TokenDocument}[]}
 */
export function selectedCreatures({ adapter }) {
  return selectedTokens().flatMap((token) =>
    token.baseActor && adapter.isCreature(token.baseActor)
      ? [{ character: characterId(token.baseActor), token }]
      : [],
  );
}

/**
 * Those who share a map with a speaker. Of several maps it is the one in view, or else the active one.
 *
 * @param {string} character
 * @param {TokenDocument} [token] The one that speaks, which may since have been deleted.
 */
export function onMapWith(character, token) {
  const scenes = game.scenes.filter((each) =>
    token
      ? each === token.parent && each.tokens.has(token.id ?? "")
      : creaturesOn(each).includes(character),
  );
  const likely = [canvas.scene, game.scenes.active].find((each) => each && scenes.includes(each));
  const scene = scenes.length === 1 ? scenes[0] : likely;
  return scene ? [...new Set(creaturesOn(scene))] : undefined;
}

/**
 * The selected token of each creature. If several are selected, it is the first.
 *
 * @param {Client} client
 */
export const selectedSpeakers = (client) =>
  new Map(
    selectedCreatures(client)
      .toReversed()
      .map(({ character, token }) => [character, token]),
  );

/**
 * The name on a speaker's token, which may be one of many, unless it is hidden. Without it, the
 * service knows what to call the speaker. Only a GM may give a speaker another name.
 *
 * @param {string} character
 * @param {TokenDocument} [token]
 */
export function tokenName(character, token) {
  if (!game.user.isGM) return undefined;
  if (!token?.hidden) return token?.name || undefined;
  // The service would lend it the name of another of the actor's tokens, which is in sight.
  const actor = fromUuidSync(character);
  const seen = actor instanceof Actor && appearanceOf(actor);
  const mayBeSeen = seen && !(seen.hidden && seen.token_source === "active_scene");
  return mayBeSeen ? game.i18n.localize("COMPANION.someone") : undefined;
}

/** @param {Scene} scene */
const creaturesOn = (scene) =>
  scene.tokens.contents.flatMap(({ baseActor }) => (baseActor ? characterId(baseActor) : []));
