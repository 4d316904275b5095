"""A day's food: who eats from the hold, who from a pack, and what hunger does."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, Self

from pydantic import Field

from companion.rules.fields import DAY, Count, Key, Seconds
from companion.rules.money import GoldPrice
from companion.rules.record import Entity, Record
from companion.rules.sheet import LOOSE_SUPPLY, Sheet


class Hunger(Record):
    from_day: Annotated[Count, Field(ge=1)]
    """A level comes at the end of this day without food, and of each one after."""
    kills_at: Annotated[Count, Field(ge=1)]


class FoodRules(Record):
    supply_gold: GoldPrice
    hunger: Annotated[dict[Key, Hunger], Field(max_length=20)]


class LastMeal(Entity):
    """The latest day whose food was counted for a character, or for a vehicle's hands."""

    stored_as = "last_meal"

    until: Seconds
    """The end of that day. Nothing asks for another meal before it."""
    unfed: tuple[int, ...] = ()
    """How many have gone at least one day without food, how many at least two, and so on."""

    def hungry_at(self, time: int) -> tuple[int, ...]:
        """Whoever's food is no longer counted is taken to have eaten."""
        return self.unfed if time <= self.until else ()

    def day_to_count(self, start: int, end: int) -> int:
        """When the day begins that feeds a stretch of at most a day. Days run on if they can."""
        if end <= self.until:
            return self.until - DAY
        return self.until if end <= self.until + DAY else start

    def next_day(self, time: int, short: int, longest: int) -> Self:
        """The same ones go short each day. Nobody's days are counted beyond `longest`."""
        unfed = (short, *(min(short, each) for each in self.hungry_at(time))) if short else ()
        return type(self)(id=self.id, until=Seconds(time + DAY), unfed=unfed[:longest])


class Mouth(NamedTuple):
    pack: int
    """The Supply that they carry."""
    need: int


class Portion(NamedTuple):
    from_hold: int
    from_pack: int
    enough: bool


def share_out(hold: int, mouths: Sequence[Mouth]) -> list[Portion]:
    """The hold goes first to those who carry least. Nobody eats part of a meal."""
    portions = [Portion(0, 0, enough=False)] * len(mouths)
    for index in sorted(range(len(mouths)), key=mouths.__getitem__):
        pack, need = mouths[index]
        if hold + pack >= need:
            from_hold = min(hold, need)
            portions[index] = Portion(from_hold, need - from_hold, enough=True)
            hold -= from_hold
    return portions


def days_fed(hold: int, mouths: Sequence[Mouth], days: Sequence[int]) -> list[int]:
    """On how many of their days each of them would eat."""
    fed, packs = [0] * len(mouths), [each.pack for each in mouths]
    for day in range(max(days, default=0)):
        present = [index for index, count in enumerate(days) if day < count]
        portions = share_out(hold, [Mouth(packs[index], mouths[index].need) for index in present])
        for index, portion in zip(present, portions, strict=True):
            hold -= portion.from_hold
            packs[index] -= portion.from_pack
            fed[index] += portion.enough
    return fed


def taken_from_pack(sheet: Sheet, amount: int) -> dict[str, int]:
    """The change to each store, beginning with loose Supply."""
    eaten = {}
    for key in sorted(sheet.supply, key=lambda store: store != LOOSE_SUPPLY):
        if taken := min(amount, sheet.supply[key]):
            eaten[key] = -taken
            amount -= taken
    return eaten


def hunger_track(sheet: Sheet, rules: FoodRules) -> str | None:
    return next((track for track in rules.hunger if track in sheet.tracks), None)
