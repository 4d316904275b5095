"""Finds the class of a stored entity or change from the name of its kind."""

from collections.abc import Iterator
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, ValidationInfo

from companion.campaign.engine.entities.upgrades import read_stored
from companion.campaign.engine.formats.encoding import encoded
from companion.rules.change import Change
from companion.rules.described import DescribedAs
from companion.rules.record import Entity


def _family(base: type[Any]) -> Iterator[type[Any]]:
    for child in base.__subclasses__():
        yield child
        yield from _family(child)


@cache
def entity_kinds() -> dict[str, type[Entity]]:
    return {kind.stored_as: kind for kind in _family(Entity) if "stored_as" in vars(kind)}


@cache
def change_kinds() -> dict[str, type[Change]]:
    return {kind.model_fields["kind"].default: kind for kind in _family(Change)}


def read_entity(kind: str, body: str) -> Entity:
    return read_stored(entity_kinds()[kind], body)


def _read_change(value: Any, info: ValidationInfo) -> Change:
    if isinstance(value, Change):
        return value
    kind = value.get("kind") if isinstance(value, dict) else None
    if not isinstance(kind, str) or kind not in change_kinds():
        raise ValueError(f"its kind must be one of: {', '.join(change_kinds())}")
    return read_stored(change_kinds()[kind], encoded(value), info.context)


AnyChange = Annotated[
    Change,
    PlainValidator(_read_change),
    PlainSerializer(lambda change: change.model_dump(mode="json")),
    DescribedAs(lambda: reduce(or_, (kind for _, kind in sorted(change_kinds().items())))),
]
