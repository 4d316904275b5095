/**
 * The same name gives the same key, so an entry that is added back finds what was kept for it.
 * @param {string} name
 */
export function keyFor(name) {
  const plain = name
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
  const letters = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  /** @param {string} letter */
  const spelt = (letter) => `u${letter.codePointAt(0)?.toString(36)}`;
  return (
    letters
      .join("_")
      .replace(/[^a-z0-9_]/gu, spelt)
      .slice(0, 100) || "entry"
  );
}
