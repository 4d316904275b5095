"""The reference of commands, results and views, written from the wire's schema."""

import json
from collections.abc import Iterator
from inspect import getdoc
from itertools import groupby

from companion.campaign.engine.pipeline.commands import COMMANDS, Command
from companion.server.schema import SENT, Schema, wire_schema

_OPENING = """\
# Commands, results and views

`make generate` writes this page from the service's own types, `companion commands` prints it, and
`GET /schema.json` gives the same as JSON Schema. [Scripts](scripts.md) shows how to send a command,
and [Protocol](protocol.md) explains the connection. An argument with no default is required. A `?`
marks a field that the service may leave out.
"""

_TYPES = {"string": "text", "integer": "whole number", "boolean": "true or false"}
_BOUNDS = {
    "minimum": "from",
    "exclusiveMinimum": "above",
    "maximum": "to",
    "exclusiveMaximum": "below",
}
_TOO_LARGE_TO_MATTER = 1_000_000


def reference() -> str:
    return "\n".join(_Reference(wire_schema()).parts())


class _Reference:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._definitions: Schema = schema["$defs"]
        self._linked: set[str] = set()

    def parts(self) -> Iterator[str]:
        yield _OPENING
        yield from self._commands()
        yield from self._view()
        yield from self._frames()
        yield from self._posts()
        yield from self._records()

    def _commands(self) -> Iterator[str]:
        commands = self._schema["properties"]
        for subject, names in groupby(commands, lambda name: name.partition(".")[0]):
            yield f"## {subject}\n"
            for name in names:
                yield f"### `{name}`\n\n{_about(COMMANDS[name])}\n"
                yield from self._sent("Argument", self._definitions[_key(commands[name])])
                result = self._schema["results"]["properties"][name]
                if "$ref" in result:
                    yield from self._received("Result", self._definitions[_key(result)])
                else:
                    yield f"The result is {self._form(result)}.\n"

    def _view(self) -> Iterator[str]:
        sections = dict(self._schema["view"]["properties"])
        campaign = sections.pop("campaign")["properties"]
        entries = {f"campaign.{key}": entry for key, entry in campaign.items()} | {
            f"{name}[id]": section | section["additionalProperties"]
            for name, section in sections.items()
        }
        yield "## The view\n"
        yield from self._received("Entry", {"properties": entries, "required": entries})

    def _frames(self) -> Iterator[str]:
        yield "## Frames\n"
        for sender, frames in self._schema["frames"].items():
            yield f"The {sender} sends {self._form(frames)}.\n"

    def _posts(self) -> Iterator[str]:
        yield "## Requests over HTTP\n"
        for path, body in self._schema["bodies"]["properties"].items():
            answer = self._form(self._schema["answers"]["properties"][path])
            yield f"### `POST /{path}`\n\n{body['description']} The answer is a {answer}.\n"
            yield from self._sent("Field", self._definitions[_key(body)])

    def _records(self) -> Iterator[str]:
        yield "## Records\n"
        records: dict[str, list[str]] = {}
        while unwritten := self._linked - records.keys():
            records |= {key: list(self._record(key)) for key in unwritten}
        for key in sorted(records):
            yield f"### {key} record\n"
            yield from records[key]

    def _record(self, key: str) -> Iterator[str]:
        record = self._definitions[key]
        if "description" in record:
            yield f"{record['description']}\n"
        if "properties" not in record:
            yield f"It is {self._form(record)}.\n"
        else:
            yield from (self._sent if key.endswith(SENT) else self._received)("Field", record)

    def _sent(self, heading: str, record: Schema) -> Iterator[str]:
        rows = [
            f"| `{name}` | {self._described(field)} | {_default(name, field, record)} |\n"
            for name, field in record["properties"].items()
        ]
        if rows:
            yield "".join([f"| {heading} | Form | Default |\n|---|---|---|\n", *rows])

    def _received(self, heading: str, record: Schema) -> Iterator[str]:
        required = record.get("required", ())
        rows = [
            f"| `{name}{'' if name in required else '?'}` | {self._described(field)} |\n"
            for name, field in record["properties"].items()
        ]
        if rows:
            yield "".join([f"| {heading} | Form |\n|---|---|\n", *rows])

    def _described(self, field: Schema) -> str:
        note = " ".join(field.get("description", "").split())
        return f"{self._form(field)}. {note}" if note else self._form(field)

    def _form(self, field: Schema) -> str:
        if "$ref" in field:
            key = _key(field)
            self._linked.add(key)
            return f"[{key}](#{key.lower()}-record)"
        if choices := field.get("anyOf") or field.get("oneOf"):
            return " or ".join(map(self._form, choices))
        if field.get("additionalProperties") is True:
            return "object"
        if "enum" in field or "const" in field:
            return ", ".join(f"`{each}`" for each in field.get("enum") or [field["const"]])
        if "prefixItems" in field:
            return f"[{', '.join(map(self._form, field['prefixItems']))}]"
        if field.get("type") == "array":
            return f"list of ({self._form(field['items'])})"
        for values in (
            field.get("additionalProperties"),
            *field.get("patternProperties", {}).values(),
        ):
            if isinstance(values, dict):
                return f"object of ({self._form(values)})"
        bounds = (
            f"{word} {field[bound]:g}"
            for bound, word in _BOUNDS.items()
            if abs(field.get(bound, _TOO_LARGE_TO_MATTER)) < _TOO_LARGE_TO_MATTER
        )
        kind: str = field.get("type", "any value")
        return " ".join([_TYPES.get(kind, kind), *bounds])


def _about(command: Command) -> str:
    said = [getdoc(command.handler), getdoc(command.allow)]
    if command.reads_only:
        said.append("It changes nothing.")
    elif not command.undoable:
        said.append("It cannot be undone.")
    if command.secret:
        said.append("Its result is not stored, so a repeat with the same id gets an empty one.")
    return " ".join(" ".join(filter(None, said)).split())


def _key(link: Schema) -> str:
    return str(link["$ref"]).rpartition("/")[2]


def _default(name: str, field: Schema, record: Schema) -> str:
    if name in record.get("required", ()):
        return ""
    default = field.get("default")
    return "none" if default is None else f"`{json.dumps(default, ensure_ascii=False)}`"
