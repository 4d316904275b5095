import { adapterFor } from "../systems/supported.mjs";

/**
 * The actor that the service knows this one as: itself, unless it is a shape that another has taken.
 *
 * @param {Actor} actor
 * @returns {Actor}
 */
export const characterOf = (actor) => adapterFor(game.system.id)?.originalOf(actor) ?? actor;

/** @param {Actor} actor */
export const characterId = (actor) => characterOf(actor).uuid;

/**
 * @param {Actor} actor
 * @returns {Actor} The shape that it is in just now.
 */
export const shapeOf = (actor) => adapterFor(game.system.id)?.currentShape(actor) ?? actor;
