// Source: client/applications/sheets/region-behavior-config.d.mts. The form comes from the schema,
// labelled from "<prefix>.FIELDS.<path>" as `LOCALIZATION_PREFIXES` in common/abstract/data.d.mts says.
import { SchemaField } from "../data/fields.mjs";
import { getProperty } from "../data/objects.mjs";
import { element } from "../element.mjs";
import { localize } from "../localization.mjs";
import { DocumentSheetConfig, DocumentSheetV2 } from "./sheets.mjs";

class RegionBehaviorConfig extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    classes: ["region-behavior-config"],
    window: { contentClasses: ["standard-form"] },
    position: { width: 500 },
    form: { closeOnSubmit: true },
  };

  get title() {
    return localize(`TYPES.RegionBehavior.${this.document.type}`);
  }

  #wording(field, path, part) {
    const { LOCALIZATION_PREFIXES: prefixes } = this.document.system.constructor;
    const keys = prefixes.map((prefix) => `${prefix}.FIELDS.${path}.${part}`);
    return localize(keys.findLast(game.i18n.has) ?? field[part]);
  }

  #groups(schema, prefix = "") {
    return Object.entries(schema.fields).flatMap(([key, field]) => {
      const path = prefix + key;
      if (field instanceof SchemaField) return this.#groups(field, `${path}.`);
      const id = `${this.id}-${path}`;
      const control = field.toInput({ value: getProperty(this.document.system._source, path) });
      return element("div.form-group", {}, [
        element("label", { htmlFor: id }, [this.#wording(field, path, "label") || path]),
        element("div.form-fields", {}, [Object.assign(control, { id, name: `system.${path}` })]),
        element("p.hint", {}, [this.#wording(field, path, "hint")]),
      ]);
    });
  }

  _renderHTML() {
    const submit = element("button", { type: "submit" }, ["Update Behavior"]);
    return [
      ...this.#groups(this.document.system.schema),
      element("footer.form-footer", {}, [submit]),
    ];
  }

  _replaceHTML(children, content) {
    content.replaceChildren(...children);
  }
}

DocumentSheetConfig.registerSheet({ documentName: "RegionBehavior" }, "core", RegionBehaviorConfig);
