"""Arguments that are as wrong as a frame can hold, made from each command's own schema."""

from collections.abc import Iterator
from typing import Any

from benchmarks.script import PLAYERS, Order, Script
from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.server.settings import Settings

_SETTINGS = Settings.model_construct()


def malformed(size: int) -> Script:
    yield Order(PLAYERS[0], "history.get", {"seqs": [-1] * 2_500 * size})
    yield Order(PLAYERS[0], "check.roll", {"skill": [[[]] * 20 * size] * 100})
    wrong = {
        "array": [{}] * (_SETTINGS.list_entries * size // 101),
        "object": {f"key{n}": {} for n in range(_SETTINGS.object_fields * size // 100)},
    }
    for name, command in COMMANDS.items():
        schema = command.arguments.model_json_schema()
        for args in _spoilt(schema, schema.get("$defs", {}), wrong, depth=2):
            yield Order(PLAYERS[0], name, args)


def _spoilt(
    schema: dict[str, Any], known: dict[str, Any], wrong: dict[str, Any], depth: int
) -> Iterator[Any]:
    """One value for each list or object within, with only that filled with mistakes."""
    if reference := schema.get("$ref"):
        schema = known[reference.rpartition("/")[2]]
    if schema.get("type") in wrong:
        yield wrong[schema["type"]]
    for choice in schema.get("anyOf", ()):
        yield from _spoilt(choice, known, wrong, depth)
    for field, inner in schema.get("properties", {}).items() if depth else ():
        yield from ({field: each} for each in _spoilt(inner, known, wrong, depth - 1))
