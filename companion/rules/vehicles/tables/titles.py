"""Books have a table for each group, such as "Military land vehicles"."""

import re
from itertools import takewhile
from typing import Any, get_args

from companion.rules.vehicles.design import Terrain

Group = dict[str, Any]
"""The fields that a title gives to the rows under it."""

_TERRAINS = frozenset(get_args(Terrain))
_MILITARY = {"military": True, "civilian": False, "nonmilitary": False, "noncivilian": True}
_KINDS = frozenset(("vehicles", "weapons"))

_NOTE = re.compile(
    r"""[^\w"'“\N{LEFT SINGLE QUOTATION MARK}(]|(?!table\b)[^:]*:|(?:\S++ ){2}.*[.!]$""",
    re.IGNORECASE,
)
_NEGATION = re.compile(r"\b(?:non|not?)[-\s]*(?=military|civilian|land|water|air)")
_WORD = re.compile(r"\w+(?:-\w+)*")


class Groups:
    """Follows the titles down a file, to know which group each row is in."""

    def __init__(self) -> None:
        self._table: Group = {}
        self._part: Group = {}
        self._announced: Group | None = None

    def read(self, words: str) -> None:
        """Take in a line that is neither headings nor a row. A note changes nothing."""
        if not is_note(words) or (words[0].isalnum() and is_title(words)):
            self._announced = (self._announced or {}) | group_in(words)

    def begin_table(self) -> None:
        """Headings with no title of their own are those of the same table, on a new page."""
        if self._announced is not None:
            self._table, self._part, self._announced = self._announced, {}, None

    def of_row(self) -> Group:
        """A part's title adds to the table's, as "Air" does to "Military", or else replaces it."""
        if self._announced is not None:
            self._part, self._announced = self._announced, None
        return self._part if self._part.keys() & self._table.keys() else self._table | self._part


def is_title(words: str) -> bool:
    """Whether it can only be a title. "Air taxi" may be a vehicle that lacks its figures."""
    said = _words_in(words)
    only_groups = bool(said) and set(said) <= {*_TERRAINS, *_MILITARY, "and"}
    return only_groups or not _KINDS.isdisjoint(said[-1:])


def is_note(words: str) -> bool:
    """Such as "* At low tide", "Source: page 88" or a sentence."""
    return _NOTE.match(words) is not None


def group_in(title: str) -> Group:
    """Only what stands before "vehicles" describes them, and only if it says one thing."""
    said = set(takewhile(lambda word: word not in _KINDS, _words_in(title)))
    facets: dict[str, set[Any]] = {
        "terrain": said & _TERRAINS,
        "military": {_MILITARY[word] for word in said & _MILITARY.keys()},
    }
    return {name: values.pop() for name, values in facets.items() if len(values) == 1}


def _words_in(title: str) -> list[str]:
    """A hyphen joins, so that "anti-air" and "ex-military" say nothing."""
    plain = re.sub(r"[\u2010-\u2013]", "-", title.casefold()).replace("-based", "")
    return _WORD.findall(_NEGATION.sub("non", re.sub(r"\bcont(inued|'d|\.)", "", plain)))
