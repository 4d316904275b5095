"""Bringing what an earlier release stored into the shape that this one reads.

A new field needs only a default. Any other change of shape needs a step here.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic_core import from_json, to_json

from companion.rules.record import Record

Fields = dict[str, Any]
Step = Callable[[Fields], Fields]
R = TypeVar("R", bound=Record)

_STEPS: defaultdict[type[Record], list[Step]] = defaultdict(list)


def upgrades(kind: type[Record]) -> Callable[[Step], Step]:
    """Register `step(fields)` for a kind of entity or of change. Steps run in this order.

    It is given whatever is read, from the state or from the undo journal and of any age, so it
    must leave today's shape as it is.
    """

    def register(step: Step) -> Step:
        _STEPS[kind].append(step)
        return step

    return register


def read_stored(kind: type[R], body: str | bytes, context: object = None) -> R:
    for step in _STEPS.get(kind, ()):
        body = to_json(step(from_json(body)))
    return kind.model_validate_json(body, context=context)
