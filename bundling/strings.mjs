/** Merges the files in lang/en/. The folder that a file is in says who is sent its strings. */
import fs from "node:fs";
import path from "node:path";

const ENGLISH = "foundry-module/lang/en";

/** @type {Record<string, string[]>} */
const FOLDERS = {
  foundry: [".", "foundry"],
  panels: ["panels", "foundry-panels"],
  page: [".", "panels", "web"],
  "gm-pages": ["web-gm"],
};

/**
 * @param {string} reader  A key of `FOLDERS`.
 */
export function stringsFor(reader) {
  const files = FOLDERS[reader].flatMap((folder) =>
    fs.readdirSync(path.join(ENGLISH, folder)).map((name) => path.join(ENGLISH, folder, name)),
  );
  const tables = files
    .filter((file) => file.endsWith(".json"))
    .sort()
    .map((file) => JSON.parse(fs.readFileSync(file, "utf8")));
  return nested(Object.assign({}, ...tables));
}

/**
 * Nested objects are shorter than dotted keys, and Foundry reads both.
 * @param {Record<string, string>} strings
 */
function nested(strings) {
  /** @type {Record<string, any>} */
  const root = Object.create(null);
  for (const [key, string] of Object.entries(strings)) {
    const parts = key.split(".");
    let branch = root;
    for (const part of parts.slice(0, -1)) branch = branch[part] ??= Object.create(null);
    branch[parts[parts.length - 1]] = string;
  }
  return root;
}

/** @type {import("esbuild").Plugin} Answers `import strings from "strings:<reader>"`. */
export const stringImports = {
  name: "strings",
  setup(build) {
    build.onResolve({ filter: /^strings:/ }, ({ path }) => ({
      path: path.replace("strings:", ""),
      namespace: "strings",
    }));
    build.onLoad({ filter: /./, namespace: "strings" }, ({ path }) => ({
      contents: JSON.stringify(stringsFor(path)),
      loader: "json",
    }));
  },
};
