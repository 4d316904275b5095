"""Studying for language points, a day at a time."""

from typing import Literal, Self

from companion.rules.abilities import ability_modifier
from companion.rules.fields import Count, Id, Seconds
from companion.rules.languages.settings import StudyRules
from companion.rules.record import Entity, Record
from companion.rules.sheet import Sheet


class Ally(Record):
    character: Id
    language: Id
    fee: Count = 0
    """Copper pieces a day, which the ally receives."""


class Study(Entity):
    stored_as = "language_study"

    points: int
    """How many are still wanted."""
    fee: int
    """Copper pieces, paid as each day ends."""
    tutor: str | None = None
    """A fluent ally's name."""
    ally: Ally | None = None
    days: int = 0
    """Days finished toward the next point."""
    day_ends_at: Seconds | None = None
    """None while it is stopped."""
    day_left: int = 0
    """What was left of the day when it stopped."""
    stopped: Literal["paused", "no_money"] | None = None

    def running(self, now: int, day: int) -> Self:
        return self.but(day_ends_at=now + (self.day_left or day), day_left=0, stopped=None)

    def paused(self, now: int) -> Self:
        return self.but(day_ends_at=None, day_left=self.left_of_day(now), stopped="paused")

    def left_of_day(self, now: int) -> int:
        """It is 0 if no day has been begun."""
        return self.day_left if self.day_ends_at is None else max(1, self.day_ends_at - now)

    def days_needed(self, days_a_point: int) -> int:
        """For the next point. It comes only as a day ends, even if enough are done already."""
        return max(days_a_point, self.days + 1)

    def ends_at(self, days_a_point: int, day: int) -> int | None:
        """When the last point is earned, if nothing stops it."""
        if self.day_ends_at is None:
            return None
        days_left = self.days_needed(days_a_point) - self.days + (self.points - 1) * days_a_point
        return self.day_ends_at + (days_left - 1) * day

    def out_of_money(self) -> Self:
        return self.but(day_ends_at=None, day_left=0, stopped="no_money")


def days_for_a_point(sheet: Sheet, rules: StudyRules) -> int:
    modifier = ability_modifier("int", sheet.score("int")).value
    return max(rules.fewest_days, rules.days - rules.days_per_modifier * modifier)
