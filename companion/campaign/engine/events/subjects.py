"""Which subject a command, a view or a receiver belongs to: the one whose code defines it."""

from collections.abc import Callable
from functools import cache

from companion.rules.subjects import Subject

_SUBJECTS: dict[str, Subject] = {
    "rests": "rests",
    "skills": "skills",
    "skills.honor": "honor",
    "languages": "languages",
    "house_rules.language_edits": "languages",
    "vehicles": "vehicles",
    "driving": "vehicles",
    "gunnery": "vehicles",
    "ports": "vehicles",
    "voyages": "voyages",
    "organizations": "organizations",
}


@cache
def subject_of(function: Callable[..., object]) -> Subject | None:
    """None for what no house rule can switch off."""
    module = function.__module__.removeprefix("companion.campaign.")
    return _SUBJECTS.get(module) or _SUBJECTS.get(module.partition(".")[0])
