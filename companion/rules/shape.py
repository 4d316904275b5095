"""The shape of the ruleset: what a form needs in order to show it, worked out from its schema."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Literal

from companion.rules.record import Record
from companion.rules.ruleset import LOOSE_REFERENCES, REFERENCES, Ruleset
from companion.rules.text import Text, text

Kind = Literal["group", "table", "list", "set", "number", "switch", "choice", "key", "text"]
Path = Sequence[str | int]
Schema = dict[str, Any]


class Shape(Record):
    """A `group` has fixed fields. A `table` has entries under keys, and a `list` in order."""

    kind: Kind
    label: Text
    help: Text
    optional: bool = False
    initial: Any = None
    """Its value in a new entry."""
    fields: dict[str, "Shape"] = {}
    each: "Shape | None" = None
    options: dict[str, Text] = {}
    refers_to: str | None = None
    """The table whose keys it may name."""
    least: float | None = None
    most: float | None = None
    whole: bool = False

    def child(self, step: str | int) -> "Shape | None":
        return self.each or self.fields.get(str(step))

    def family(self) -> Iterator["Shape"]:
        yield self
        for child in (self.each,) if self.each else self.fields.values():
            yield from child.family()


def shape_at(path: Path) -> Shape | None:
    shape: Shape | None = ruleset_shape()
    for step in path:
        shape = shape.child(step) if shape else None
    return shape


def can_be_removed(path: Path) -> bool:
    shape, parent = shape_at(path), shape_at(path[:-1])
    return bool(shape and parent and (shape.optional or parent.kind == "table"))


@cache
def ruleset_shape() -> Shape:
    return _shape(_schema(), "")


@cache
def _schema() -> Schema:
    return Ruleset.model_json_schema()


def _shape(schema: Schema, name: str) -> Shape:
    """`name` is the dotted path, with `each` for any entry. It names the label and the help."""
    forms = schema.get("anyOf", [schema])
    form = _resolved(forms[0])
    stem = f"rule.{name or 'all'}"
    return Shape(
        label=text(f"{stem}.label"),
        help=text(f"{stem}.help"),
        optional={"type": "null"} in forms,
        initial=schema.get("default"),
        refers_to=REFERENCES.get(name) or LOOSE_REFERENCES.get(name),
        **(_nested(form, name) if form["type"] in ("object", "array") else _plain(form)),
    )


def _nested(form: Schema, name: str) -> dict[str, Any]:
    if "properties" in form:
        prefix = f"{name}." if name else ""
        fields = {key: _shape(each, prefix + key) for key, each in form["properties"].items()}
        return {"kind": "group", "fields": fields}
    if "items" in form:
        each = _shape(form["items"], f"{name}.each")
        if each.kind == "choice":
            return {"kind": "set", "options": each.options}
        least, most = form.get("minItems"), form.get("maxItems")
        return {"kind": "list", "each": each, "least": least, "most": most}
    (entry,) = form.get("patternProperties", {}).values() or [form["additionalProperties"]]
    each = _shape(entry, f"{name}.each")
    if keys := _options(_resolved(form.get("propertyNames", {}))):
        partial = form.get("default") == {}
        fields = {key: each.but(label=label, optional=partial) for key, label in keys.items()}
        return {"kind": "group", "fields": fields}
    return {"kind": "table", "each": each}


def _plain(form: Schema) -> dict[str, Any]:
    if options := _options(form):
        return {"kind": "choice", "options": options}
    if form["type"] == "string":
        return {"kind": "key" if "pattern" in form else "text"}
    if form["type"] == "boolean":
        return {"kind": "switch"}
    return {
        "kind": "number",
        "whole": form["type"] == "integer",
        "least": None if "exclusiveMinimum" in form else form.get("minimum"),
        "most": form.get("maximum"),
    }


def _options(form: Schema) -> dict[str, Text]:
    return {option: text(f"rule_option.{option}") for option in form.get("enum", ())}


def _resolved(schema: Schema) -> Schema:
    if "$ref" not in schema:
        return schema
    found: Schema = _schema()["$defs"][schema["$ref"].rpartition("/")[2]]
    return found
