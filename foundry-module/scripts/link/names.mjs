/** The one order of names, in which "Guard 2" comes before "Guard 10". */
export const { compare } = new Intl.Collator(undefined, { numeric: true });

const loosely = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** @type {(one: string, other: string) => boolean} Whatever their capitals, accents or spacing. */
export const sameName = (one, other) => !loosely.compare(one, other);
