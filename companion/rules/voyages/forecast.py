"""The chance of arriving before the food runs out, counted over every way that the dice can fall.

The way made and the food caught have no die in common, so each is counted by itself.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from heapq import nlargest
from math import ceil
from operator import itemgetter
from typing import NamedTuple, TypeVar

from companion.rules.food import Mouth, share_out
from companion.rules.voyages.passage import PLACES

T = TypeVar("T")

NEGLIGIBLE = 1e-15
"""A chance that a float could not add to the total."""
MOST_STEPS = 500_000
"""Shared among a voyage's days. Beyond them the least likely cases are counted as failures."""

Daily = Callable[[int], Mapping[T, float]]
"""The chance of each result, on the day that is this many days ahead."""


class Larder(NamedTuple):
    hold: int
    mouths: tuple[Mouth, ...]
    for_hands: int
    """The Supply that the hands need each day."""

    @property
    def need(self) -> int:
        return self.for_hands + sum(each.need for each in self.mouths)

    def after_meals(self) -> "Larder | None":
        """None if anybody goes hungry."""
        if (left := self.hold - self.need) >= 0:
            return Larder(left, self.mouths, self.for_hands)
        portions = share_out(self.hold, self.mouths)
        if self.for_hands or not all(each.enough for each in portions):
            return None
        eaten = zip(self.mouths, portions, strict=True)
        mouths = sorted(Mouth(mouth.pack - each.from_pack, mouth.need) for mouth, each in eaten)
        return Larder(0, tuple(mouths), 0)

    def days(self) -> int | None:
        """How many days it feeds everyone, with nothing caught. None if nobody eats."""
        if not (need := self.need):
            return None
        days, scraps = divmod(self.hold, need)
        if not (left := self._replace(hold=scraps).after_meals()):
            return days
        return days + 1 + min(each.pack // each.need for each in left.mouths if each.need)


class Chance(NamedTuple):
    value: float
    exact: bool
    """False if it is only the least that it can be."""


def expected_days(miles: float, full_day: float, way: Daily[float], most: int) -> int | None:
    """How many days it takes at the average pace. None if that is more than `most`."""
    for day in range(most):
        shares = way(day)
        pace = full_day * sum(share * chance for share, chance in shares.items())
        if shares is way(most):  # every later day is the same
            days = day + ceil(round(miles / pace, PLACES)) if pace else most + 1
            return days if days <= most else None
        if (miles := round(miles - pace, PLACES)) <= 0:
            return day + 1
    return None


def chance_of_arriving_fed(
    miles: float,
    full_day: float,
    way: Daily[float],
    larder: Larder,
    catch: Daily[int],
    *,
    room: int,
    most_days: int,
    first_meal: Larder | None = None,
) -> Chance:
    """`first_meal` has only those who eat on the first day, if some have eaten already."""
    tally = _Tally()
    arrivals = list(_arrivals(miles, full_day, way, most_days, tally))
    fed = _fed(larder, first_meal or larder, catch, room, len(arrivals), tally)
    value = sum(arrives * has_food for arrives, has_food in zip(arrivals, fed, strict=True))
    return Chance(min(1, value), exact=tally.dropped < 1e-9)


class _Tally:
    dropped = 0.0

    def likeliest(self, cases: Mapping[T, float], most: int) -> dict[T, float]:
        kept = {case: chance for case, chance in cases.items() if chance > NEGLIGIBLE}
        if len(kept) > most:
            kept = dict(nlargest(most, kept.items(), key=itemgetter(1)))
            self.dropped += sum(cases.values()) - sum(kept.values())
        return kept


def _arrivals(
    miles: float, full_day: float, way: Daily[float], most_days: int, tally: _Tally
) -> Iterator[float]:
    """The chance of arriving on each day, for as long as there is any."""
    needed, at_sea = round(miles / full_day, 2 * PLACES), {0.0: 1.0}
    for day in range(most_days):
        shares, arrived = way(day).items(), 0.0
        following: defaultdict[float, float] = defaultdict(float)
        for made, chance in at_sea.items():
            for share, its_chance in shares:
                if (further := made + share) + 1e-9 >= needed:
                    arrived += chance * its_chance
                else:
                    following[further] += chance * its_chance
        yield arrived
        if not (at_sea := tally.likeliest(following, MOST_STEPS // most_days)):
            return


def _fed(
    larder: Larder, first: Larder, catch: Daily[int], room: int, days: int, tally: _Tally
) -> Iterator[float]:
    """The chance that nobody has gone hungry, by the end of each day."""
    eaten = list(larder.mouths)
    for mouth in first.mouths:
        eaten.remove(mouth)
    need, most = larder.need, MOST_STEPS // days // (1 + len(larder.mouths) // 4)
    cases = {first: 1.0}
    for day in range(days):
        plenty, catches = need * (days - day), catch(day).items()
        following: defaultdict[Larder, float] = defaultdict(float)
        for (hold, mouths, for_hands), chance in cases.items():
            for caught, its_chance in catches:
                if left := Larder(hold + caught, mouths, for_hands).after_meals():
                    kept = min(left.hold, max(room, hold), plenty)
                    everyone = left.mouths if day else tuple(sorted((*left.mouths, *eaten)))
                    following[Larder(kept, everyone, larder.for_hands)] += chance * its_chance
        cases = tally.likeliest(following, max(1, most // len(catches)))
        yield sum(cases.values())
