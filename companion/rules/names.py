"""When two names that people typed are the same name."""

import re
import unicodedata
from functools import lru_cache

_LATIN_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
"""In other scripts a mark can make another letter."""

_BETWEEN_WORDS = "CPZ"
"""Unicode's classes for invisible characters, punctuation and spaces."""


@lru_cache(maxsize=4096)
def comparable(name: str) -> str:
    """A name without capitals, accents, spacing or punctuation, except between two digits."""
    plain = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", name).casefold())
    spaced = "".join(" " if unicodedata.category(c)[0] in _BETWEEN_WORDS else c for c in plain)
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(spaced.split())) or plain.strip()


def in_order(name: str) -> list[str | int]:
    """A key that sorts names as the module does, with "Guard 2" before "Guard 10"."""
    parts = re.split(r"(\d+)", comparable(name))
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]


def same_name(one: str, other: str) -> bool:
    return comparable(one) == comparable(other)
