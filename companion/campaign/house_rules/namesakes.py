"""No table of the house rules may gain a second entry of one name."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from companion.campaign.house_rules.differences import tables_of
from companion.campaign.house_rules.mistakes import Mistake
from companion.rules.names import comparable
from companion.rules.ruleset import Ruleset
from companion.rules.shape import Shape, ruleset_shape
from companion.rules.text import text

Path = tuple[str, ...]


def new_namesakes(before: Ruleset, after: Ruleset) -> list[Mistake]:
    """Namesakes that were there before are left alone, so that they hold up no other change."""
    old = {(path, comparable(name)) for _, path, name in _names(ruleset_shape(), tables_of(before))}
    alike: dict[tuple[Path, str], list[tuple[bool, Path, str]]] = defaultdict(list)
    for table, path, name in _names(ruleset_shape(), tables_of(after)):
        alike[table, comparable(name)].append(((path, comparable(name)) not in old, path, name))
    return [
        Mistake(path=path, problem=text("rules.must.differ", name=first[2]))
        for first, *others in map(sorted, alike.values())
        for is_new, path, _ in others
        if is_new
    ]


def _names(shape: Shape, value: Any, path: Path = ()) -> Iterator[tuple[Path, Path, str]]:
    """The path of each named entry's table, the path of its name, and the name."""
    for key, entry in value.items() if isinstance(value, dict) else ():
        child = shape.each or shape.fields[key]
        if shape.kind == "table" and child.kind == "text":
            yield path, (*path, key), entry
        elif shape.kind == "table" and "name" in child.fields:
            yield path, (*path, key, "name"), entry["name"]
        yield from _names(child, entry, (*path, key))
