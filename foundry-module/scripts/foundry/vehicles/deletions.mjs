/**
 * An unlinked token's actor goes with its token, its scene or the actor that it copies, and when
 * the token is linked.
 *
 * @param {(took: (actor: string) => boolean) => void} listener Told which UUIDs a deletion took.
 */
export function onDeletion(listener) {
  for (const hook of /** @type {const} */ (["deleteActor", "deleteToken", "deleteScene"])) {
    Hooks.on(hook, (/** @type {foundry.abstract.Document.Any} */ { uuid, documentName, id }) =>
      listener((key) => key.startsWith(`${uuid}.`) || key.endsWith(`${documentName}.${id}`)),
    );
  }
  Hooks.on("updateToken", ({ uuid }, { actorLink }) => {
    if (actorLink) listener((key) => key.startsWith(`${uuid}.`));
  });
}
