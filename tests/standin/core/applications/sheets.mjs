// Source: client/applications/api/document-sheet.d.mts, sheets/actor-sheet.d.mts and
// apps/document-sheet-config.d.mts. An open sheet renders again whenever its document changes.
import { expandObject } from "../data/objects.mjs";
import { provide, strict, unmodelled } from "../strict.mjs";
import { ApplicationV2 } from "./application.mjs";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    form: {
      handler(_event, _form, formData) {
        return this.document.update(expandObject(formData.object));
      },
    },
  };

  _initializeApplicationOptions(options) {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document() {
    return this.options.document;
  }

  get title() {
    return this.document.name;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, "LIMITED");
  }

  get isEditable() {
    return this.document.isOwner;
  }

  _canRender() {
    return this.isVisible;
  }

  async _prepareContext() {
    return { document: this.document, source: this.document._source, editable: this.isEditable };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled) {
    for (const field of this.window.content.querySelectorAll("input, select, textarea, button")) {
      field.disabled = disabled;
    }
  }

  _onClose() {
    delete this.document.apps[this.id];
  }
}

class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { classes: ["actor"], position: { width: 600 } };

  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token;
  }
}

const sheets = [];

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet({ documentName }, scope, sheetClass, { types, makeDefault = false } = {}) {
    sheets.push({
      documentName,
      id: `${scope}.${sheetClass.name}`,
      sheetClass,
      types,
      makeDefault,
    });
  },
});

export function sheetClassOf({ documentName, type, flags }) {
  const fitting = sheets.filter(
    (sheet) => sheet.documentName === documentName && (sheet.types?.includes(type) ?? true),
  );
  const chosen =
    fitting.find(({ id }) => id === flags.core?.sheetClass) ??
    fitting.findLast(({ makeDefault }) => makeDefault) ??
    fitting.at(-1);
  return chosen?.sheetClass ?? unmodelled(`a sheet for the ${documentName} type "${type}"`);
}

provide("foundry.applications.api", { DocumentSheetV2 });
provide("foundry.applications.sheets", { ActorSheetV2 });
provide("foundry.applications.apps", { DocumentSheetConfig });
