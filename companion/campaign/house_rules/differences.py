"""Comparing two rulesets, as what is stored and as words."""

from collections import deque
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import reduce
from typing import Any

from companion.campaign.engine.entities.house_rules import HouseRules, default_ruleset
from companion.rules.checks import tool_name
from companion.rules.ruleset import Ruleset
from companion.rules.shape import Shape, ruleset_shape
from companion.rules.text import Text, text

Tables = dict[str, Any]


def tables_of(ruleset: Ruleset) -> Tables:
    return ruleset.model_dump(mode="json")


def from_defaults(tables: Tables) -> Tables:
    """The least that must be laid over the defaults to give these tables."""
    differences: Tables = _difference(tables_of(default_ruleset()), tables)
    return differences


def house_rules_for(ruleset: Ruleset) -> HouseRules:
    """Always in one form, so that a change to one rule differs from the last in that rule alone."""
    return HouseRules(differences=from_defaults(tables_of(ruleset)))


def _difference(before: Any, after: Any) -> Any:
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return False if after is None else _without_gaps(after)
    return {
        key: _difference(before.get(key), after.get(key))
        for key in before | after
        if before.get(key) != after.get(key)
    }


def _without_gaps(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_gaps(each) for key, each in value.items() if each is not None}
    return [_without_gaps(each) for each in value] if isinstance(value, list) else value


def changes(before: Ruleset, after: Ruleset) -> list[Text]:
    whole = tables_of(before), tables_of(after)
    return list(_changes(ruleset_shape(), None, *whole, whole))


def _changes(
    shape: Shape, rule: Text | None, before: Any, after: Any, whole: tuple[Tables, Tables]
) -> Iterator[Text]:
    if before == after:
        return
    if shape.each and shape.each.kind == "group" and isinstance(before, list):
        for number, old, new in _paired(before, after):
            row = text("rules.within", outer=rule, inner=_entry_name(str(number), old or new))
            yield from _changes(shape.each, row, old, new, whole)
    elif isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            child, old, new = shape.each or shape.fields[key], before.get(key), after.get(key)
            name = _entry_name(key, old or new) if shape.each else child.label
            within = text("rules.within", outer=rule, inner=name) if rule else child.label
            yield from _changes(child, within, old, new, whole)
    elif before is None and isinstance(after, dict):
        yield text("rules.added", rule=rule)
    elif after is None:
        yield text("rules.removed", rule=rule)
    else:
        was, now = _said(shape, before, whole[0]), _said(shape, after, whole[1])
        yield text("rules.set", rule=rule, before=was, after=now)


def _paired(
    before: list[Tables], after: list[Tables]
) -> Iterator[tuple[int, Tables | None, Tables | None]]:
    """Each row's number, and what it was and is. One that has only moved up is still itself."""
    old, new = ([row.get("name") or repr(row) for row in rows] for rows in (before, after))
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    for _, start, end, new_start, new_end in blocks:
        gone = deque(range(start, end))
        for number, row in enumerate(after[new_start:new_end], new_start + 1):
            if not gone:
                yield number, None, row
                continue
            # Where rows were removed beside one that was edited, it is the likest of them.
            spare = max(len(gone) - (new_end - number + 1), 0)
            candidates = list(gone)[: spare + 1]
            likest = min(candidates, key=lambda at: len(_difference(before[at], row)))
            while (at := gone.popleft()) != likest:
                yield at + 1, before[at], None
            yield at + 1, before[at], row
        yield from ((at + 1, before[at], None) for at in gone)


def _entry_name(key: str, entry: Any) -> str:
    return str(entry.get("name", key.replace("_", " ")) if isinstance(entry, dict) else entry)


def _said(shape: Shape, value: Any, tables: Tables) -> Any:
    if isinstance(value, bool):
        return text("rules.on" if value else "rules.off")
    if value in (None, "", []):
        return text("rules.nothing")
    if isinstance(value, list):
        return [_said(shape, each, tables) for each in value]
    if (each := shape.each or shape).refers_to:
        table = reduce(lambda within, step: within[step], each.refers_to.split("."), tables)
        return _entry_name(value, table[value]) if value in table else text("ui.no_longer_listed")
    return tool_name(value) if each.kind == "key" else shape.options.get(value, value)
