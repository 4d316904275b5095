import fs from "node:fs";
import path from "node:path";

/** @typedef {Map<string, string>} Files  The text of each file, by its name. */

/** @satisfies {import("esbuild").BuildOptions} */
export const OPTIONS = {
  bundle: true,
  minify: true,
  sourcemap: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  legalComments: "eof",
  outdir: "dist",
  write: false,
};

/**
 * @param {import("esbuild").OutputFile[]} outputs
 * @returns {Files}
 */
export const byName = (outputs) =>
  new Map(outputs.map((file) => [path.basename(file.path), file.text]));

/**
 * Leaves unchanged files alone, since a running service may be reading them.
 * @param {string} folder
 * @param {Map<string, string | Buffer>} files
 */
export function replaceFolder(folder, files) {
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, contents] of files) {
    const file = path.join(folder, name);
    const isCurrent = fs.existsSync(file) && fs.readFileSync(file).equals(Buffer.from(contents));
    if (!isCurrent) fs.writeFileSync(file, contents);
  }
  for (const name of fs.readdirSync(folder)) {
    if (!files.has(name)) fs.rmSync(path.join(folder, name));
  }
}
