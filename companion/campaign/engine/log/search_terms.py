"""What an outcome can be found by.

Each term is filed under those who may read the report that it came from. A search looks only
under its own user, so what is hidden from them can neither match nor be counted.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from pydantic_core import from_json, to_json

from companion.campaign.engine.formats.english import template
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.pipeline.users import User
from companion.rules.fields import HOUR
from companion.rules.report import Audience
from companion.store.postings import UNLISTED, Mention

Facet = Literal["told", "hour", "group", "character", "topic", "name", "word"]

_LONGEST_TERM = 60
_MOST_REPORTS, _MOST_BYTES = 32, 6_000
"""Beyond these, finding the terms would itself be long."""
_EVERYONE, _GMS = "all", "gm"
_LABEL = attrgetter("label")
_WORD = re.compile(r"\w+")
_PLACEHOLDER = re.compile(r"\{\w+\}")


class IndexedReport(NamedTuple):
    """One report, reduced to what is searched. Every command pays for making these."""

    audience: Audience | None
    command: str | None
    """Only the first report has it, since only its readers are told it."""
    hour: int
    group: str | None
    character: str | None
    texts: bytes
    """As JSON, the headline first."""

    def terms(self) -> Iterator[str]:
        keys: list[str] = []
        strings: list[str] = []
        _gather(from_json(self.texts), keys, strings)
        words = words_in(" ".join(strings)).union(*map(_words_of_key, keys))
        facets: dict[Facet, Collection[object]] = {
            "told": [""],
            "hour": [self.hour],
            "group": [self.group] if self.group else [],
            "character": [self.character] if self.character else [],
            "topic": {each.partition(".")[0] for each in (self.command, keys[0]) if each},
            "name": [s for s in strings if len(s) <= _LONGEST_TERM and s.isprintable()],
            "word": words,
        }
        for reader in _readers(self.audience):
            for facet, values in facets.items():
                yield from (_term(reader, facet, value) for value in values)


class _TooLong:
    def terms(self) -> list[str]:
        return [UNLISTED]


def mentions_in(outcome: Outcome) -> Sequence[Mention]:
    if len(outcome.reports) > _MOST_REPORTS:
        return [_TooLong()]
    reports = _indexed_reports(outcome)
    for report in reports:
        if len(report.texts) > _MOST_BYTES:
            return [_TooLong()]
    return reports


def meets(seen: Outcome, conditions: Iterable[Collection[str]]) -> bool:
    """Whether a user's view of an unlisted outcome has some term of each of their conditions."""
    unmet = list(conditions)
    for report in _indexed_reports(seen):
        terms = set(report._replace(audience=None).terms())
        if not (unmet := [condition for condition in unmet if terms.isdisjoint(condition)]):
            return True
    return False


def _indexed_reports(outcome: Outcome) -> list[IndexedReport]:
    return [
        IndexedReport(
            report.audience,
            None if place else outcome.command,
            outcome.at // HOUR,
            outcome.group,
            report.character,
            to_json((report.text, report.details, tuple(map(_LABEL, report.rolls)))),
        )
        for place, report in enumerate(outcome.reports)
    ]


def terms_for(user: User, facet: Facet, values: Iterable[object]) -> list[str]:
    """The terms that find any of these values in what a user may read."""
    readers = (_EVERYONE, _GMS if user.is_gm else _player(user.id))
    return [_term(reader, facet, value) for value in values for reader in readers]


def words_in(words: str) -> set[str]:
    """Words as they are compared: in any case, with or without accents."""
    if not words.isascii():
        letters = unicodedata.normalize("NFKD", words)
        words = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return {word[:_LONGEST_TERM] for word in _WORD.findall(words.casefold())}


def _gather(values: Iterable[Any], keys: list[str], strings: list[str]) -> None:
    for value in values:
        kind = type(value)
        if kind is str:
            strings.append(value)
        elif kind is list:
            _gather(value, keys, strings)
        elif kind is dict and value.keys() == {"key", "values"}:
            keys.append(value["key"])
            _gather(value["values"].values(), keys, strings)


@cache
def _words_of_key(key: str) -> set[str]:
    return words_in(_PLACEHOLDER.sub(" ", template(key)))


def _readers(audience: Audience | None) -> list[str]:
    if audience is None:
        return [_EVERYONE]
    return [*map(_player, audience.users), *([_GMS] if audience.gm else [])]


def _player(user: str) -> str:
    return f"@{user}"


def _term(reader: str, facet: Facet, value: object) -> str:
    return f"{reader}\t{facet}\t{value}"  # no id holds a tab
