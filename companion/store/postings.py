"""Which of a campaign's outcomes mention what, as one bit for each outcome.

The log is cut into blocks. A block's bits are kept in memory until it is full, and then join the
next commit, so that most commands write nothing for the index.

Every table waits for that commit, so a block holds only so many terms. An outcome that would add
too many is marked `UNLISTED` instead. It then turns up in every search, to be read and checked.
"""

from collections import defaultdict
from collections.abc import AsyncGenerator, Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import Protocol

from companion.store import tables
from companion.store.archive import Archive
from companion.store.commit import Insert

BLOCK = 1_024
"""Outcomes in a block. Stored rows depend on it."""

UNLISTED = "unlisted"
MOST_IN_BLOCK = 2_500
MOST_IN_MENTION = 500

_FIRST_GLANCE = 8
"""Blocks that are read before the rest, since they usually fill a page."""

_MOST_UNSPELT = 16
"""Whoever next searches waits for these to be spelt out."""


class Mention(Protocol):
    """Something that an outcome says. Equal ones are spelt out into terms only once."""

    def __hash__(self) -> int: ...

    def terms(self) -> Iterable[str]: ...


class Postings:
    def __init__(self, archive: Archive, last_seq: int) -> None:
        self._archive = archive
        self._block = last_seq // BLOCK
        self._mentions: defaultdict[Mention, int] = defaultdict(int)
        self._terms: defaultdict[str, int] = defaultdict(int)

    @property
    def first_unsaved(self) -> int:
        """The seq from which outcomes must be noted again after a load."""
        return self._block * BLOCK

    def rows_for(self, seq: int) -> list[Insert]:
        """What the commit of `seq` must save: the block before it, if it opens a new one."""
        if seq % BLOCK:
            return []
        return [
            Insert(tables.postings, {"term": term, "block": self._block, "bits": _packed(bits)})
            for term, bits in self._unsaved().items()
        ]

    def note(self, seq: int, mentions: Iterable[Mention]) -> None:
        """Add an outcome once it has been committed."""
        block, place = divmod(seq, BLOCK)
        if block != self._block:
            self._block = block
            self._terms.clear()
        for mention in mentions:
            self._mentions[mention] |= 1 << place
        if len(self._mentions) > _MOST_UNSPELT:
            self._spell_out(keeping=_MOST_UNSPELT)

    async def matching(
        self, conditions: Sequence[Collection[str]], *, after: int, before: int
    ) -> AsyncGenerator[tuple[int, bool], None]:
        """The seqs between two that may have some term of every condition, newest first.

        With each comes whether it is sure to.
        """
        oldest, newest = (after + 1) // BLOCK, min((before - 1) // BLOCK, self._block)
        for first, last in _stretches(oldest, newest, self._block):
            found = dict.fromkeys(range(first, last + 1), ~0)
            unlisted = await self._any_of([UNLISTED], first, last)
            for terms in conditions:
                if found:
                    bits = await self._any_of(terms, min(found), max(found))
                    for key, unsure in unlisted.items():
                        bits[key] |= unsure
                    found = {key: both for key in bits if (both := bits[key] & found.get(key, 0))}
            for block in sorted(found, reverse=True):
                for place in _places(found[block]):
                    if (seq := block * BLOCK + place) <= after:
                        return
                    if seq < before:
                        yield seq, not unlisted.get(block, 0) >> place & 1

    async def _any_of(self, terms: Collection[str], first: int, last: int) -> dict[int, int]:
        found: defaultdict[int, int] = defaultdict(int)
        if first == self._block:
            unsaved = self._unsaved()
            for term in terms:
                found[first] |= unsaved.get(term, 0)
        else:
            for block, bits in await self._archive.postings(terms, first, last):
                found[block] |= int.from_bytes(bits, "little")
        return found

    def _unsaved(self) -> dict[str, int]:
        self._spell_out(keeping=0)
        return self._terms

    def _spell_out(self, keeping: int) -> None:
        while len(self._mentions) > keeping:
            bits = self._mentions.pop(oldest := next(iter(self._mentions)))
            terms = list(islice(oldest.terms(), MOST_IN_MENTION + 1))
            if len(terms) > MOST_IN_MENTION or not self._has_room_for(terms):
                terms = [UNLISTED]
            for term in terms:
                self._terms[term] |= bits

    def _has_room_for(self, terms: Collection[str]) -> bool:
        room = MOST_IN_BLOCK - len(self._terms)
        return len(terms) <= room or sum(term not in self._terms for term in terms) <= max(room, 0)


def _stretches(oldest: int, newest: int, unsaved: int) -> Iterator[tuple[int, int]]:
    """Ranges of blocks, newest first: the one in memory, the last few saved, and all the rest."""
    for start in (unsaved, newest - _FIRST_GLANCE, oldest):
        if (first := max(start, oldest)) <= newest:
            yield first, newest
            newest = first - 1


def _packed(bits: int) -> bytes:
    return bits.to_bytes((bits.bit_length() + 7) // 8, "little")


def _places(bits: int) -> Iterator[int]:
    while bits:
        yield (place := bits.bit_length() - 1)
        bits ^= 1 << place
