import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { byName, OPTIONS } from "./output.mjs";
import { stringImports } from "./strings.mjs";

const WEB = "companion/web";
/** Where the service serves every file but index.html. */
const ASSETS = "assets";

/** index.html and the files that it loads, which are named by content. Each has a gzipped copy. */
export async function bundlePage() {
  const { outputFiles, metafile } = await build({
    ...OPTIONS,
    entryPoints: ["main.mjs", "page.css", "icon.svg"].map((name) => `${WEB}/${name}`),
    entryNames: "[name]-[hash]",
    loader: { ".svg": "copy" },
    splitting: true,
    metafile: true,
    plugins: [stringImports],
  });
  const files = byName(outputFiles).set("index.html", indexPage(metafile));
  /** @type {Map<string, string | Buffer>} */
  const served = new Map(files);
  for (const [name, text] of files) served.set(`${name}.gz`, gzipSync(text));
  return served;
}

/**
 * Points index.html at the built files. It also names the chunks that they import, which the
 * browser would otherwise learn of one round trip later.
 * @param {import("esbuild").Metafile} metafile
 */
function indexPage({ outputs }) {
  /** @param {string} output */
  const url = (output) => `${ASSETS}/${path.basename(output)}`;
  let page = fs.readFileSync(`${WEB}/index.html`, "utf8");
  for (const [output, { entryPoint, inputs, imports }] of Object.entries(outputs)) {
    const source = `"${path.posix.relative(WEB, entryPoint ?? Object.keys(inputs)[0] ?? WEB)}"`;
    if (!page.includes(source)) continue;
    const preloads = imports
      .filter(({ kind }) => kind === "import-statement")
      .map((chunk) => `  <link rel="modulepreload" href="${url(chunk.path)}" />\n  `);
    page = page.replace(source, `"${url(output)}"`).replace("</head>", `${preloads.join("")}$&`);
  }
  return page;
}
