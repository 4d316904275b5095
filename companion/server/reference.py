"""The command reference, written from the same schemas that validate commands."""

import json
from collections.abc import Iterator
from inspect import getdoc
from itertools import groupby
from typing import Any

from companion.campaign.engine.pipeline.commands import COMMANDS, Command
from companion.campaign.hosting.registration import register_subjects
from companion.server.pages import command_schema

Schema = dict[str, Any]

_OPENING = """\
# Commands

`companion commands > docs/commands.md` writes this page from the schemas that the service
validates with; `GET /schema.json` gives those in full. [Scripts](scripts.md) shows how to send a
command. An argument with no default is required.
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
    register_subjects()
    return "\n".join(_Reference(command_schema()).parts())


class _Reference:
    def __init__(self, schema: Schema) -> None:
        self._commands: Schema = schema["properties"]
        self._definitions: Schema = schema["$defs"]
        self._linked: set[str] = set()

    def parts(self) -> Iterator[str]:
        yield _OPENING
        for subject, names in groupby(self._commands, lambda name: name.partition(".")[0]):
            yield f"## {subject}\n"
            for name in names:
                yield f"### `{name}`\n\n{_about(COMMANDS[name])}\n"
                yield from self._fields(self._definitions[_key(self._commands[name])])
        yield "## Records\n"
        records: dict[str, list[str]] = {}
        while unwritten := self._linked - records.keys():
            records |= {key: list(self._fields(self._definitions[key])) for key in unwritten}
        for key in sorted(records, key=self._title):
            yield f"### {self._title(key)} record\n"
            yield from records[key]

    def _fields(self, record: Schema) -> Iterator[str]:
        rows = [
            f"| `{name}` | {self._described(field)} | {_default(name, field, record)} |\n"
            for name, field in record["properties"].items()
        ]
        if rows:
            yield "".join(["| Name | Form | Default |\n|---|---|---|\n", *rows])

    def _described(self, field: Schema) -> str:
        note = " ".join(field.get("description", "").split())
        return f"{self._form(field)}. {note}" if note else self._form(field)

    def _form(self, field: Schema) -> str:
        if "$ref" in field:
            if "properties" not in self._definitions[_key(field)]:
                return "any value"  # a JSON value, whose schema refers to itself
            self._linked.add(_key(field))
            title = self._title(_key(field))
            return f"[{title}](#{title.lower()}-record)"
        if choices := field.get("anyOf") or field.get("oneOf"):
            return " or ".join(self._form(each) for each in choices if each.get("type") != "null")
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

    def _title(self, key: str) -> str:
        """Where two records share a name, pydantic's key for each includes its module."""
        return "-".join(key.split("__")[-2:])


def _about(command: Command) -> str:
    said = [getdoc(command.handler), getdoc(command.allow)]
    if command.reads_only:
        said.append("It changes nothing.")
    elif not command.undoable:
        said.append("It cannot be undone.")
    return " ".join(" ".join(filter(None, said)).split())


def _key(link: Schema) -> str:
    return str(link["$ref"]).rpartition("/")[2]


def _default(name: str, field: Schema, record: Schema) -> str:
    if name in record.get("required", ()):
        return ""
    default = field.get("default")
    return "none" if default is None else f"`{json.dumps(default, ensure_ascii=False)}`"
