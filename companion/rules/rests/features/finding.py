"""Which of the ruleset's features a character has."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from companion.rules.rests.features.settings import Feature
from companion.rules.sheet import Listed, Pool, Sheet

Features = Mapping[str, Feature]


class Held(NamedTuple):
    """A feature as one character has it."""

    key: str
    rule: Feature
    level: int
    """In its class, or in all classes if it belongs to none that they have."""
    uses: Pool | None
    """The sheet's own count of its uses, if it keeps one."""


def held_by(sheet: Sheet, features: Features) -> list[Held]:
    levels = sheet.classes or {_plain(dice.key): dice.max for dice in sheet.hit_dice}
    listed = (
        sheet.features if sheet.features or sheet.classes else _implied(sheet, features, levels)
    )
    pools = {pool.key: pool for pool in sheet.pools}
    found: dict[str, Held] = {}
    for each, key in _matched(listed, features):
        rule = features[key]
        level = levels.get(rule.character_class or "", sum(levels.values()))
        found.setdefault(key, Held(key, rule, level, pools.get(each.uses or each.key)))
    return list(found.values())


def pool_called(sheet: Sheet, called: str) -> Pool | None:
    """A class pool, by the feature that it belongs to or else by its own key or name."""
    keys = {called, *(each.uses for each in sheet.features if each.key == called)}
    charges = (pool for pool in sheet.pools if pool.kind == "charge")
    return next((p for p in charges if p.key in keys or _plain(p.name or "") == called), None)


def _implied(sheet: Sheet, features: Features, levels: Mapping[str, int]) -> Iterator[Listed]:
    """A sheet that lists no features has those that its pools name and its classes give."""
    for pool in sheet.pools:
        yield Listed(key=pool.key, name=pool.name)
    for key, rule in features.items():
        if rule.from_level and levels.get(rule.character_class or "", 0) >= rule.from_level:
            yield Listed(key=key)


def _matched(listed: Iterable[Listed], features: Features) -> Iterator[tuple[Listed, str]]:
    """Each with its rules' keys: by its identifier, or else by its name."""
    identified: defaultdict[str, list[str]] = defaultdict(list)
    named: defaultdict[str, list[str]] = defaultdict(list)
    for key, rule in features.items():
        identified[rule.identifier or key].append(key)
        named[_plain(rule.name)].append(key)
    for each in listed:
        if each.edition is None and each.key in features:  # only a rule's key can tell
            keys = [each.key]
        else:
            keys = _of_edition(each, identified.get(each.key, ()), features)
        if not keys and each.name:
            keys = _of_edition(each, named.get(_plain(each.name), ()), features)[:1]
        for key in keys:
            yield each, key


def _of_edition(listed: Listed, keys: Iterable[str], features: Features) -> list[str]:
    edition = listed.edition
    return [key for key in keys if not edition or edition in (features[key].editions or [edition])]


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", name.casefold()))
