import fs from "node:fs";
import { build } from "esbuild";
import { byName, OPTIONS } from "./output.mjs";
import { stringImports, stringsFor } from "./strings.mjs";

const SCRIPTS = "foundry-module/scripts";

/**
 * esbuild puts what two entry points share in a third file, which would be one more request. If
 * the panels import all of main.mjs, that third file is the whole of it, and can take its place.
 * @type {import("esbuild").Plugin}
 */
const panelsImportMain = {
  name: "panels",
  setup(build) {
    build.onLoad({ filter: /foundry[\\/]panels\.mjs$/ }, ({ path }) => ({
      contents: `${fs.readFileSync(path, "utf8")}import "../main.mjs";`,
    }));
  },
};

/** The files that module.json names and the panels, with source maps and lit-html's licence. */
export async function bundleModule() {
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: [
      `${SCRIPTS}/main.mjs`,
      `${SCRIPTS}/foundry/panels.mjs`,
      { in: "foundry-module/styles/foundry.css", out: "companion" },
    ],
    entryNames: "[name]",
    chunkNames: "companion",
    outExtension: { ".js": ".mjs" },
    splitting: true,
    plugins: [panelsImportMain, stringImports],
  });
  const files = [...byName(outputFiles)].filter(([name]) => !name.startsWith("main."));
  return new Map(files)
    .set("en.json", JSON.stringify(stringsFor("foundry")))
    .set("lit-html.LICENSE", fs.readFileSync("node_modules/lit-html/LICENSE", "utf8"));
}
