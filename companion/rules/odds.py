"""Exact odds, by counting the ways that dice can fall."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Odds:
    """How many of the equally likely ways give each total."""

    ways: Mapping[int, int]

    @staticmethod
    def of(totals: Iterable[int]) -> "Odds":
        """Make each listed total equally likely."""
        return Odds(Counter(totals))

    def __add__(self, other: "Odds") -> "Odds":
        ways: Counter[int] = Counter()
        for mine, my_ways in self.ways.items():
            for theirs, their_ways in other.ways.items():
                ways[mine + theirs] += my_ways * their_ways
        return Odds(ways)

    def plus(self, constant: int) -> "Odds":
        return Odds({total + constant: ways for total, ways in self.ways.items()})

    def capped(self, most: int) -> "Odds":
        """Count every total above `most` as `most`."""
        ways: Counter[int] = Counter()
        for total, count in self.ways.items():
            ways[min(total, most)] += count
        return Odds(ways)

    def chance(self, wanted: Callable[[int], bool]) -> Fraction:
        good = sum(ways for total, ways in self.ways.items() if wanted(total))
        return Fraction(good, sum(self.ways.values()))
