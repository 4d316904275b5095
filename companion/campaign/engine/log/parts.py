"""The parts of an entity that have nothing to do with each other, and so are undone apart."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar, get_origin

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.entities.upgrades import Fields, read_stored
from companion.campaign.engine.formats.encoding import encoded
from companion.rules.record import Entity

E = TypeVar("E", bound=Entity)

FieldPath = tuple[str, ...]
WHOLE: tuple[FieldPath, ...] = ((),)

_ABSENT = object()


class _Division(NamedTuple):
    parts: tuple[tuple[FieldPath, ...], ...]
    amounts: tuple[str, ...]
    starts_blank: bool
    check: Callable[[State, Any], object]
    lists: Mapping[str, Callable[[Any], str | None]]
    """The fields that are lists of parts, each with what gives an entry's id."""


_DIVISIONS: dict[type[Entity], _Division] = {}


def undone_in_parts(
    kind: type[E],
    *parts: str | tuple[str, ...],
    amounts: tuple[str, ...] = (),
    ids: Mapping[str, Callable[[Fields], str]] | None = None,
    starts_blank: bool = False,
    check: Callable[[State, E], object] = lambda *_: None,
) -> None:
    """Name the parts of a kind. A change to any other field is a change to the whole.

    A part is a dotted path, or several that go together. With `.*`, each value below the path is a
    part, and with `.?` each whole entry of that field is; a list's go by their ids, or else by
    their places, and a string is its own id. For a list whose entries store none, `ids` can work
    one out. A kind `starts_blank` if having none is the same as having one with its defaults.
    `check` is given the state before an undo, and raises ValueError if the parts of the entity
    would not fit together after it.

    `amounts` are fields that are gained and spent. Undo takes back the difference, so that the only
    dependency is of spending on earlier gains.
    """
    groups = ((part,) if isinstance(part, str) else part for part in parts)
    paths = tuple(tuple(map(path_of, group)) for group in groups)
    listed = (name for name, f in kind.model_fields.items() if get_origin(f.annotation) is tuple)
    lists = {name: (ids or {}).get(name, _key_of) for name in listed if f"{name}.?" in parts}
    _DIVISIONS[kind] = _Division(paths, amounts, starts_blank, check, lists)


def has_parts(kind: type[Entity]) -> bool:
    return kind in _DIVISIONS


def path_of(dotted: str) -> FieldPath:
    return tuple(dotted.split(".")) if dotted else ()


def overlap(first: Iterable[FieldPath], second: tuple[FieldPath, ...]) -> bool:
    """Whether a path of either is within one of the other. An import has hundreds of them."""
    ones, others = set(first), set(second)
    return not (ones.isdisjoint(_enclosing(others)) and others.isdisjoint(_enclosing(ones)))


def _enclosing(paths: Iterable[FieldPath]) -> Iterator[FieldPath]:
    return (path[:length] for path in paths for length in range(len(path) + 1))


def changed(before: Entity | None, after: Entity | None, seq: int) -> tuple[FieldPath, ...]:
    """The paths of every part that an outcome changes."""
    division = _DIVISIONS.get(type(after)) if after else None
    if not (after and division and (before or division.starts_blank)):
        return WHOLE
    old, new = _fields(before or _blank(after)), _fields(after)
    entries = [_entry(name, new.pop(name) - old.pop(name), seq) for name in division.amounts]
    parts = (*entries, *(_part_at(division, path) for path in _differences(old, new)))
    return tuple(dict.fromkeys(path for part in parts for path in part)) or WHOLE


def _entry(amount: str, difference: int, seq: int) -> tuple[FieldPath, ...]:
    """A path that holds the difference, and that no other outcome shares."""
    way = "gained" if difference > 0 else "spent"
    return ((amount, way, str(seq), str(difference)),) if difference else ()


def gains_spent(kind: type[Entity], paths: tuple[FieldPath, ...]) -> list[FieldPath]:
    """What an outcome that changed these paths relies on."""
    amounts = _DIVISIONS[kind].amounts if has_parts(kind) else ()
    return [(name, "gained") for name in amounts if any(p[:2] == (name, "spent") for p in paths)]


def restored(
    now: Entity | None, before: Entity | None, paths: tuple[FieldPath, ...]
) -> Entity | None:
    """An entity with these paths as they were. Raises ValueError if its parts no longer fit."""
    if () in paths or not (sample := now or before):
        return before
    blank, division = _blank(sample), _DIVISIONS[type(sample)]
    fields, old = _fields(now or blank), _fields(before or blank)
    for path in paths:
        if path[0] in division.amounts and path[1:]:
            fields[path[0]] -= int(path[-1])
        else:
            fields = _with_value_from(old, fields, path)
    if fields == old:
        return before
    fields |= {name: list(fields[name].values()) for name in division.lists}
    entity = read_stored(type(sample), encoded(fields))
    return None if division.starts_blank and entity == blank else entity


def require_fitting(state: State, entity: Entity) -> None:
    if division := _DIVISIONS.get(type(entity)):
        division.check(state, entity)


def _fields(entity: Entity) -> Fields:
    fields = entity.model_dump(mode="json")
    return fields | {
        name: {key_of(each) or str(place): each for place, each in enumerate(fields[name])}
        for name, key_of in _DIVISIONS[type(entity)].lists.items()
    }


def _key_of(entry: Fields | str) -> str | None:
    return entry if isinstance(entry, str) else entry.get("id")


def _blank(entity: E) -> E:
    fields = type(entity).model_fields
    return type(entity)(**{k: v for k, v in entity.as_dict().items() if fields[k].is_required()})


def _within(inner: FieldPath, outer: FieldPath) -> bool:
    return inner[: len(outer)] == outer


def _part_at(division: _Division, path: FieldPath) -> tuple[FieldPath, ...]:
    for part in division.parts:
        for each in part:
            if each[-1] in ("*", "?") and _within(path, each[:-1]):
                return (path if each[-1] == "*" else path[: len(each)],)
            if _within(path, each):
                return part
    return WHOLE


def _differences(before: Any, after: Any, path: FieldPath = ()) -> Iterator[FieldPath]:
    if before == after:
        return
    old: object = {} if before is _ABSENT else before
    new: object = {} if after is _ABSENT else after
    if not (isinstance(old, dict) and isinstance(new, dict) and old != new):
        yield path
        return
    for key in old | new:
        yield from _differences(old.get(key, _ABSENT), new.get(key, _ABSENT), (*path, key))


def _with_value_from(source: Any, target: Any, path: FieldPath) -> Any:
    """A table that the source lacks goes once it is empty."""
    if not path:
        return source
    old, new = (each if isinstance(each, dict) else {} for each in (source, target))
    key = path[0]
    value = _with_value_from(old.get(key, _ABSENT), new.get(key, _ABSENT), path[1:])
    table = {name: each for name, each in (new | {key: value}).items() if each is not _ABSENT}
    return table if table or isinstance(source, dict) else source
