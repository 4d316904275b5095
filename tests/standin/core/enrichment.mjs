// Source: client/applications/ux/text-editor.d.mts. Enrichers search text nodes, after entities are
// decoded, so escaping HTML does not stop them. Here a match only becomes a marked link, which reads as
// its label or its formula.
import { element } from "./element.mjs";

const ENRICHED = /(\[\[.*?\]\]|@\w+\[[^\]]+\](?:\{[^}]+\})?)/;

export function enrich(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    const parts = node.data.split(ENRICHED).map((text, index) => {
      if (index % 2 === 0) return text;
      const [, label = text] = text.match(/\{(.+)\}$/) ?? text.match(/^\[\[\/\w+ (.+)\]\]/) ?? [];
      return element(text.startsWith("@") ? "a.content-link" : "a.inline-roll", {}, [label]);
    });
    node.replaceWith(...parts);
  }
  return root;
}
