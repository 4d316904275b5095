"""Which subject a command, a view or a receiver belongs to: the one whose code defines it."""

from collections.abc import Callable
from functools import cache

from companion.rules.subjects import Subject

_HOMES: dict[str, Subject] = {
    "rests": "rests",
    "daily_uses": "rests",
    "skills": "skills",
    "skills.honor": "honor",
    "languages": "languages",
    "vehicles": "vehicles",
    "driving": "vehicles",
    "organizations": "organizations",
}


@cache
def subject_of(function: Callable[..., object]) -> Subject | None:
    """None for what no house rule can switch off."""
    module = function.__module__.removeprefix("companion.campaign.")
    return _HOMES.get(module) or _HOMES.get(module.partition(".")[0])
