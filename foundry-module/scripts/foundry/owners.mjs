/**
 * @param {Actor} actor
 * @param {"OBSERVER" | "OWNER"} level The least that they have.
 */
export function playersWith(actor, level) {
  const players = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, level));
  return players.map((user) => user.id);
}

/** @param {Actor} actor */
export const ownersOf = (actor) => playersWith(actor, "OWNER");
