"""Cutting a line into words, in any script."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

Kind = Literal["word", "sign", "gap"]
"""A `sign` stands alone: an emoji, or one character of a script with no spaces between words."""

_UNSPACED = (
    *("CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "HALFWIDTH KATAKANA", "BOPOMOFO", "YI "),
    *("THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN", "TAI ", "NEW TAI", "JAVANESE", "BALINESE"),
)
_APOSTROPHES = "'’"


class Piece(NamedTuple):
    kind: Kind
    text: str


def pieces(line: str) -> Iterator[Piece]:
    """The pieces, which join up to the line again. Only spaces and punctuation are gaps."""
    kind: Kind = "gap"
    start = 0
    for index, character in enumerate(line):
        found = _kind(character)
        if found is None:
            found = "word" if kind == "gap" else None
        elif kind == "word" and character in _APOSTROPHES and line[index + 1 : index + 2].isalpha():
            found = None
        if found and (found != kind or found == "sign"):
            if index:
                yield Piece(kind, line[start:index])
            kind, start = found, index
    if line:
        yield Piece(kind, line[start:])


def plain(word: str) -> str:
    """One spelling for every way of typing a word."""
    folded = unicodedata.normalize("NFKC", word).casefold().replace("’", "'")
    return "".join(each for each in folded if unicodedata.category(each) != "Cf")


@lru_cache(maxsize=4_096)
def _kind(character: str) -> Kind | None:
    """None for an accent or a joiner, which belongs to what it follows."""
    category = unicodedata.category(character)
    if character.isspace() or category[0] == "P":
        return "gap"
    if category[0] == "M" or category == "Cf":
        return None
    if category[0] == "S" or unicodedata.name(character, "").startswith(_UNSPACED):
        return "sign"
    return "word"
