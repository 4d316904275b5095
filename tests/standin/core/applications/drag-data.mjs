// Source: client/applications/ux/text-editor.d.mts. A document's drag data is its type and UUID.
import { provide, strict } from "../strict.mjs";

const TextEditor = strict("TextEditor", {
  getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  },
});

provide("foundry.applications.ux", { TextEditor });
