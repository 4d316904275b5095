// Source: client/applications/ux/text-editor.d.mts. A document's drag data is its type and UUID.
import { element } from "../element.mjs";
import { enrich } from "../enrichment.mjs";
import { provide, strict } from "../strict.mjs";

const TextEditor = strict("TextEditor", {
  get implementation() {
    return TextEditor;
  },

  async enrichHTML(content, { secrets = false } = {}) {
    const root = element("div", { innerHTML: content });
    if (!secrets) for (const each of root.querySelectorAll(".secret:not(.revealed)")) each.remove();
    return enrich(root).innerHTML;
  },

  getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  },
});

provide("foundry.applications.ux", { TextEditor });
