"""The one world that all clients share, and the database operations that change it.

Source: common/abstract/backend.d.mts (operations), client/documents/_module.d.mts (a batch is all
or nothing) and common/documents/actor-delta.d.mts (an unlinked token stores only differences).
"""

import json
import secrets
import string

from tests.standin.documents import ASSISTANT, KINDS, Write

OPERATOR = "__$OPERATOR$__"


class Rejected(Exception):
    """The server's refusal, which rejects the promise on the client."""


def random_id():
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(16))


def clone(data):
    return json.loads(json.dumps(data))


def merge(target, changes):
    for key, value in changes.items():
        if not isinstance(value, dict):
            target[key] = value
        elif value.get(OPERATOR) == "ForcedDeletion":
            target.pop(key, None)
        elif value.get(OPERATOR) == "ForcedReplacement":
            target[key] = value["value"]
        else:
            if not isinstance(target.get(key), dict):
                target[key] = {}
            merge(target[key], value)
    return target


def lookup(documents, document_id):
    return next((d for d in documents if d["_id"] == document_id), None)


def find(holder, name, document_id):
    document = lookup(holder.get(KINDS[name].collection, []), document_id)
    if document is None or document.get("_tombstone"):
        raise Rejected(f'{name} "{document_id}" does not exist!')
    return document


class World:
    def __init__(self):
        self.data = {kind.collection: [] for kind in KINDS.values() if not kind.embedded}

    def modify(self, user_id, operations):
        """Applies every operation or none, and returns what clients are told of each."""
        draft = {name: list(documents) for name, documents in self.data.items()}
        responses = [Operation(draft, user_id, operation).apply() for operation in operations]
        self.data = draft
        return responses


class Operation:
    def __init__(self, world, user_id, request):
        self.world = world
        self.request = request
        self.action = request["action"]
        self.name = request["documentName"]
        self.user = lookup(world["users"], user_id) if user_id else None
        parts = request["parentUuid"].split(".") if request.get("parentUuid") else []
        self.path = list(zip(parts[::2], parts[1::2], strict=True))

    def apply(self):
        entries = self.request["entries"]
        roots = self.path[:1] or [(self.name, entry["_id"]) for entry in entries]
        for name, root in roots:  # Work on copies, so that a rejected batch leaves no trace.
            documents = self.world[KINDS[name].collection]
            documents[:] = [clone(each) if each["_id"] == root else each for each in documents]
        for entry in entries:
            getattr(self, self.action)(entry)
        return {
            **self.request,
            "roots": [
                [name, root, lookup(self.world[KINDS[name].collection], root)]
                for name, root in roots
            ],
        }

    def create(self, data):
        holder, parent = self.resolve(self.path)
        self.permit(data, parent, data)
        siblings = holder.setdefault(KINDS[self.name].collection, [])
        if lookup(siblings, data["_id"]):
            raise Rejected(f"The _id [{data['_id']}] already exists within {self.name}")
        siblings.append(clone(data))

    def update(self, changes):
        stored, seen = self.resolve([*self.path, (self.name, changes["_id"])])
        self.permit(seen, self.resolve(self.path)[1], changes)
        merge(stored, clone({key: value for key, value in changes.items() if key != "_id"}))

    def delete(self, entry):
        stored, seen = self.resolve([*self.path, (self.name, entry["_id"])])
        holder, parent = self.resolve(self.path)
        self.permit(seen, parent, {})
        siblings = holder[KINDS[self.name].collection]
        siblings.remove(stored)
        if [name for name, _ in self.path[-2:]] == ["Token", "Actor"]:
            siblings.append({"_id": entry["_id"], "_tombstone": True})

    def resolve(self, path):
        """Where a document's changes are stored, and the document as permissions see it.

        The two differ only for a synthetic actor, whose changes go to its token's delta.
        """
        stored, seen = self.world, None
        for name, document_id in path:
            if name == "Actor" and seen is not None:
                stored, seen = stored.setdefault("delta", {}), find(self.world, name, document_id)
                continue
            if seen is not None and stored is not seen:
                adopted = stored.setdefault(KINDS[name].collection, [])
                if not lookup(adopted, document_id):
                    adopted.append(clone(find(seen, name, document_id)))
            stored = seen = find(stored, name, document_id)
        return stored, seen

    def permit(self, document, parent, changes):
        if self.user is None or self.user["role"] >= ASSISTANT:
            return
        write = Write(self.world, self.user, self.action, document, parent, changes)
        if not KINDS[self.name].player_may(write):
            raise Rejected(
                f"User {self.user['name']} lacks permission to {self.action} "
                f"{self.name} [{document['_id']}]"
            )
