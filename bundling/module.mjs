import fs from "node:fs";
import { build } from "esbuild";
import { byName, OPTIONS } from "./output.mjs";
import { nested, stringsFor } from "./strings.mjs";

/** The files that module.json names, with their source maps and lit-html's licence. */
export async function bundleModule() {
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: [
      { in: "foundry-module/scripts/main.mjs", out: "companion" },
      { in: "foundry-module/styles/foundry.css", out: "companion" },
    ],
    outExtension: { ".js": ".mjs" },
  });
  return byName(outputFiles)
    .set("en.json", JSON.stringify(nested(stringsFor("foundry"))))
    .set("lit-html.LICENSE", fs.readFileSync("node_modules/lit-html/LICENSE", "utf8"));
}
