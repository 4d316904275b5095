/** Reads the service's JSON Schema on standard input, and prints it as TypeScript. */
import { compile } from "json-schema-to-typescript";

/** @typedef {Record<string, any>} Schema */

/**
 * Restates what the compiler would misread: a link with a description, a tuple, a list with a least
 * length, and an object whose keys follow a pattern.
 * @param {string} _key
 * @param {Schema} part
 */
function adapted(_key, part) {
  if (typeof part?.$ref === "string") {
    return { tsType: part.$ref.split("/").at(-1), description: part.description };
  }
  if (part?.prefixItems) return { ...part, items: part.prefixItems };
  if (typeof part?.minItems === "number") return { ...part, minItems: 0 };
  if (part?.patternProperties) {
    const { patternProperties, ...rest } = part;
    return { ...rest, additionalProperties: Object.values(patternProperties)[0] };
  }
  return part;
}

/**
 * An interface with no fields would accept anything.
 * @param {string} title
 * @param {Schema} schema
 */
function exact(title, schema) {
  if (!Object.keys(schema).length) return { tsType: "unknown" };
  const takesNothing = title.endsWith("Input") && JSON.stringify(schema.properties) === "{}";
  return takesNothing ? { tsType: "Record<string, never>" } : schema;
}

let json = "";
for await (const chunk of process.stdin.setEncoding("utf8")) json += chunk;
const { properties, results, view, frames, bodies, answers, $defs } = JSON.parse(json, adapted);

/** @type {Record<string, Schema>} */
const types = {
  Arguments: { type: "object", properties, required: Object.keys(properties) },
  Results: results,
  View: view,
  ClientFrame: frames.client,
  ServiceFrame: frames.service,
  Bodies: bodies,
  Answers: answers,
  ...$defs,
};
const options = { bannerComment: "", additionalProperties: false, maxItems: -1, format: false };
let declarations = "// `make generate` writes this file from the annotations in the Python code.\n";
for (const [title, schema] of Object.entries(types)) {
  declarations += `\n${await compile({ ...exact(title, schema), title }, title, options)}`;
}
process.stdout.write(declarations);
