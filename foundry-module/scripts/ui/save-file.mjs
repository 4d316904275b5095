/**
 * Downloads a file. A CSV file gets the byte order mark that tells Excel it is UTF-8.
 * @param {string} name
 * @param {...BlobPart} parts
 */
export function saveFile(name, ...parts) {
  const href = URL.createObjectURL(new Blob([name.endsWith(".csv") ? "\uFEFF" : "", ...parts]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
