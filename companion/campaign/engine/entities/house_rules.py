"""The ruleset in force: the defaults, with a campaign's differences laid over them."""

import json
import tomllib
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from companion.rules.record import Singleton
from companion.rules.ruleset import Ruleset
from companion.rules.shape import Path, can_be_removed, shape_at


@cache
def _default_tables() -> dict[str, Any]:
    tables: dict[str, Any] = {}
    for file in sorted((files("companion.rules") / "defaults").iterdir(), key=str):
        tables |= tomllib.loads(file.read_text(encoding="utf-8"))
    return tables


@cache
def default_ruleset() -> Ruleset:
    return ruleset_with({})


def ruleset_with(differences: dict[str, Any], context: object = None) -> Ruleset:
    """Raises pydantic's ValidationError if the result is no ruleset."""
    tables = _overlaid(_default_tables(), differences)
    return Ruleset.model_validate_json(json.dumps(tables, default=str), context=context)


def _overlaid(base: Any, differences: Any, path: tuple[str, ...] = ()) -> Any:
    """TOML has no null, so `false` takes out an entry, or a field that may be left empty."""
    if not (isinstance(base, dict) and isinstance(differences, dict)):
        return differences
    tables = dict(base)
    for key, value in differences.items():
        if (
            value is False
            and not isinstance(base.get(key, False), bool)
            and can_be_removed((*path, key))
        ):
            del tables[key]
        else:
            tables[key] = _overlaid(base.get(key), value, (*path, key))
    return tables


def with_new_settings(stored: Any, part: str) -> Any:
    """A copy of one part of a ruleset, with the default of each setting that it lacks."""
    return _filled(stored, _default_tables()[part], (part,))


def _filled(stored: Any, defaults: Any, path: Path) -> Any:
    shape = shape_at(path)
    if not (shape and isinstance(stored, dict) and isinstance(defaults, dict)):
        return stored
    kept = {key: _filled(each, defaults.get(key), (*path, key)) for key, each in stored.items()}
    # An entry that a table lacks was taken out by the GM.
    return kept if shape.kind == "table" else defaults | kept


class HouseRules(Singleton):
    """Only differences are stored, so a campaign gains the rules that a new release adds."""

    stored_as = "house_rules"

    differences: dict[str, Any] = {}

    @cached_property
    def ruleset(self) -> Ruleset:
        return self.written.in_play()

    @cached_property
    def written(self) -> Ruleset:
        """With the parts that a switch has taken out of play."""
        return ruleset_with(self.differences) if self.differences else default_ruleset()
