// Source: client/applications/ux/form-data-extended.d.mts. `object` is flat, keyed by input name.
import { provide } from "../strict.mjs";

function read(input) {
  if (input.type === "checkbox") return input.checked;
  if (input.type === "number") return input.value === "" ? null : Number(input.value);
  return input.value;
}

export class FormDataExtended {
  constructor(form) {
    const inputs = [...form.querySelectorAll(":is(input, select, textarea)[name]:enabled")];
    const given = inputs.filter((input) => input.type !== "radio" || input.checked);
    this.object = Object.fromEntries(given.map((input) => [input.name, read(input)]));
  }
}

provide("foundry.applications.ux", { FormDataExtended });
