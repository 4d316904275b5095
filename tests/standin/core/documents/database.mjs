// Source: common/abstract/backend.d.mts, client/data/client-backend.d.mts, the document hooks in
// client/hooks.d.mts, and client/documents/_module.d.mts for `modifyBatch`.
// "pre" hooks run only on the asking client. Nothing changes until the server answers, and then
// each operation is applied in turn, with its hooks, on every client.
import { onFrame, send } from "../connection.mjs";
import { DataModel } from "../data/model.mjs";
import { diffObject, expandObject, isEmpty, mergeObject } from "../data/objects.mjs";
import { randomID } from "../data/strings.mjs";
import { Hooks } from "../hooks.mjs";
import { onlyKeys, provide, unmodelled } from "../strict.mjs";
import { adopt, child, fromUuidSync, worldCollections } from "./directory.mjs";

const CANCELLED = Symbol("cancelled");
const requests = new Map();

function existing(parent, documentName, id) {
  const document = child(parent, documentName, id);
  if (!document) throw new Error(`${documentName} "${id}" does not exist!`);
  return document;
}

function validate(DocumentClass, source, parent) {
  const document = new DocumentClass(source, { parent });
  if (!/^[a-zA-Z0-9]{16}$/.test(document.id)) {
    throw new Error("_id: must be a valid 16-character alphanumeric ID");
  }
  if ("system" in document && document.system instanceof DataModel) document.system.validate();
  return document;
}

const fieldsOf = (DocumentClass) => ["_id", "flags", ...Object.keys(DocumentClass.defaults)];

function identified(DocumentClass, data, { keepId, keepEmbeddedIds }) {
  const inner = { keepId: keepEmbeddedIds, keepEmbeddedIds };
  const source = { ...data, _id: (keepId && data._id) || randomID() };
  for (const [name, key] of Object.entries(DocumentClass.embedded)) {
    source[key] = (data[key] ?? []).map((d) => identified(CONFIG[name].documentClass, d, inner));
  }
  return source;
}

const prepare = {
  async create(DocumentClass, given, parent, options) {
    const { documentName, embedded } = DocumentClass;
    const data = expandObject(given);
    onlyKeys(documentName, data, [...fieldsOf(DocumentClass), ...Object.values(embedded)]);
    const source = identified(DocumentClass, data, options);
    const document = validate(DocumentClass, source, parent);
    const allowed =
      (await document._preCreate(data, options, game.user)) !== false &&
      Hooks.call(`preCreate${documentName}`, document, data, options, game.userId);
    return allowed ? document._source : CANCELLED;
  },

  async update(DocumentClass, given, parent, options) {
    const { documentName } = DocumentClass;
    const changes = expandObject(given);
    onlyKeys(`an update of ${documentName}`, changes, fieldsOf(DocumentClass));
    if (options.recursive === false) unmodelled("updates with `recursive: false`");
    const document = existing(parent, documentName, changes._id);
    const allowed =
      (await document._preUpdate(changes, options, game.user)) !== false &&
      Hooks.call(`preUpdate${documentName}`, document, changes, options, game.userId);
    if (!allowed) return CANCELLED;
    validate(DocumentClass, mergeObject(document.toObject(), changes), parent);
    const differences = options.diff === false ? changes : diffObject(document._source, changes);
    return isEmpty(differences) ? null : { ...differences, _id: document.id };
  },

  async delete({ documentName }, id, parent, options) {
    const document = existing(parent, documentName, id);
    const allowed =
      (await document._preDelete(options, game.user)) !== false &&
      Hooks.call(`preDelete${documentName}`, document, options, game.userId);
    return allowed ? { _id: id } : CANCELLED;
  },
};

async function prepared({ action, documentName, parent = null, data, updates, ids, ...options }) {
  const entries = [];
  for (const given of { create: data, update: updates, delete: ids }[action]) {
    entries.push(await prepare[action](CONFIG[documentName].documentClass, given, parent, options));
  }
  return {
    action,
    documentName,
    parentUuid: parent?.uuid,
    options,
    entries: entries.filter(Boolean),
  };
}

function request(operations) {
  if (operations.every(({ entries }) => !entries.length)) return operations.map(() => []);
  const id = randomID();
  send({ type: "modify", request: id, operations });
  return new Promise((resolve, reject) => requests.set(id, { resolve, reject }));
}

export async function modify(operation) {
  const ready = await prepared(operation);
  ready.entries = ready.entries.filter((entry) => entry !== CANCELLED);
  return (await request([ready]))[0];
}

async function modifyBatch(operations) {
  const batch = [];
  for (const operation of operations) batch.push(await prepared(operation));
  return batch.some(({ entries }) => entries.includes(CANCELLED)) ? [] : request(batch);
}

function store(documentName, id, source) {
  const collection = worldCollections[documentName];
  if (source) adopt(collection, documentName, source, null);
  else collection.delete(id);
  collection.get(id)?.reset();
}

function apply({ action, documentName, parentUuid, entries, options: given, roots }, userId) {
  const parent = fromUuidSync(parentUuid);
  const options = { ...given, action, parent };
  const find = () => entries.map(({ _id }) => child(parent, documentName, _id));
  const before = find();
  for (const root of roots) store(...root);
  const documents = action === "delete" ? before : find();
  documents.forEach((document, index) => {
    const args = action === "delete" ? [options, userId] : [entries[index], options, userId];
    document[{ create: "_onCreate", update: "_onUpdate", delete: "_onDelete" }[action]](...args);
    Hooks.callAll(
      `${action}${documentName}`,
      document,
      ...(action === "update" ? args : [options, userId]),
    );
    if (action === "delete") for (const app of Object.values(document.apps)) app.close();
    else if (options.render !== false) document.render();
  });
  if (options.render !== false) parent?.render();
  return documents;
}

function answered(id) {
  const waiting = requests.get(id);
  requests.delete(id);
  return waiting;
}

onFrame("modified", ({ request: id, responses, userId }) => {
  const results = responses.map((response) => apply(response, userId));
  answered(id)?.resolve(results);
});
onFrame("rejected", ({ request: id, error }) => answered(id).reject(new Error(error)));

provide("foundry.documents", { modifyBatch });
