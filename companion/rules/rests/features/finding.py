"""Which of the ruleset's features a character has."""

import re
from collections.abc import Iterator, Mapping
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
    for each in listed:
        for key, rule in _rules_for(each, features).items():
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


def _rules_for(listed: Listed, features: Features) -> Features:
    """By its identifier, or else by its name. Without an edition, only a rule's key tells."""
    if listed.edition is None and listed.key in features:
        return {listed.key: features[listed.key]}
    fitting = {
        key: rule
        for key, rule in features.items()
        if not (rule.editions and listed.edition) or listed.edition in rule.editions
    }
    identified = {k: rule for k, rule in fitting.items() if listed.key == (rule.identifier or k)}
    if identified or listed.name is None:
        return identified
    named = {k: rule for k, rule in fitting.items() if _plain(rule.name) == _plain(listed.name)}
    return dict(list(named.items())[:1])


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", name.casefold()))
