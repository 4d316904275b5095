"""Training a skill: how often, with whose help, and how fast."""

from functools import lru_cache
from math import ceil, comb
from typing import Annotated, Literal, Self

from pydantic import Field

from companion.rules.clock import Calendar
from companion.rules.fields import HOUR, Amount, Count, Name, Seconds
from companion.rules.mastery import MasteryRules
from companion.rules.record import Entity, Record
from companion.rules.refusal import Refusal
from companion.rules.text import Text, moment, text, verbatim

Help = Literal["advantage", "two_checks"]
Periods = Annotated[int, Field(ge=1, le=12)]
Rate = Annotated[int, Field(ge=1, le=1_000)]

_PLAIN = text("training.rate.plain")
_ON_LAND = text("training.rate.land")
_WITH_MATERIALS = text("training.rate.materials")

DAYS_KEPT = 20
"""So many days of training can be undone apart. The next one displaces the oldest."""

_SETTLED_AFTER = 200
"""Beyond this many successes, each further one adds the same time, to well within rounding."""


class TrainingRules(Record):
    dc: Amount
    must_beat_dc: bool
    periods: Periods
    periods_in_long_rest: Periods
    hours_of_rest_first: Annotated[float, Field(ge=0, le=10_000)]
    xp: Rate
    xp_in_downtime: Rate
    xp_with_trainer: Rate
    lowest_helper_level: Count
    lowest_trainer_level: Count
    longest_plan_days: Annotated[int, Field(ge=1, le=366)]

    @property
    def lowest_success(self) -> int:
        return self.dc + self.must_beat_dc


class Teacher(Record):
    """A helper or trainer, with their level in the skill."""

    name: Name
    level: Count


class TrainingDay(Record):
    """The periods that a character used in one day, across all skills."""

    at: Seconds
    periods: int


class TrainingDays(Entity):
    """Only the last day limits training. An earlier one counts again if the later are undone."""

    stored_as = "training_day"

    days: dict[str, TrainingDay] = {}
    """By keys that are not dates, since a change of date moves the days."""
    at: Seconds = Seconds(0)
    periods: int = 0
    """With `at`, the one day that an earlier release stored. It is before any of `days`."""

    @property
    def last(self) -> TrainingDay | None:
        if self.days:
            return max(self.days.values(), key=lambda day: day.at)
        return TrainingDay(at=self.at, periods=self.periods) if self.periods else None

    def using(self, periods: int, now: Seconds, calendar: Calendar, new_key: str) -> Self:
        """With so many of today's periods used, in all."""
        days = sorted(self.days.items(), key=lambda entry: entry[1].at)
        last = self.last
        key = days[-1][0] if days and periods_used(last, now, calendar) else new_key
        at = max(now, last.at) if last else now
        others = [entry for entry in days if entry[0] != key][1 - DAYS_KEPT :]
        return self.but(days={**dict(others), key: TrainingDay(at=at, periods=periods)})

    def shifted(self, shift: int) -> Self:
        days = {key: day.but(at=day.at + shift) for key, day in self.days.items()}
        return self.but(days=days, at=self.at + shift if self.periods else self.at)


def periods_used(last: TrainingDay | None, now: int, calendar: Calendar) -> int:
    """A day that is lived again, after the clock was set back, is still used."""
    return last.periods if last and calendar.day(last.at) >= calendar.day(now) else 0


def extra_periods_open_at(long_rest_since: int, rules: TrainingRules) -> int:
    return long_rest_since + round(rules.hours_of_rest_first * HOUR)


def periods_allowed(long_rest_since: int | None, now: int, rules: TrainingRules) -> int:
    if long_rest_since is None or now < extra_periods_open_at(long_rest_since, rules):
        return rules.periods
    return rules.periods_in_long_rest


def require_period(
    used: int, long_rest_since: int | None, now: int, last_chance: int, rules: TrainingRules
) -> None:
    """`last_chance` is the last moment that is still today, and still in the rest."""
    if used < periods_allowed(long_rest_since, now, rules):
        return
    if long_rest_since is not None and used < periods_allowed(long_rest_since, last_chance, rules):
        opens = extra_periods_open_at(long_rest_since, rules)
        raise Refusal("training.rest_too_young", opens=moment(opens))
    raise Refusal("training.no_period_left", used=used)


def can_help(level: int, rules: TrainingRules) -> bool:
    return level >= rules.lowest_helper_level


def can_teach(level: int, pupil_level: int, rules: TrainingRules) -> bool:
    return level >= rules.lowest_trainer_level and level > pupil_level


def require_helper(helper: Teacher, rules: TrainingRules, mastery: MasteryRules) -> None:
    if not can_help(helper.level, rules):
        needed = level_name(rules.lowest_helper_level, mastery)
        raise Refusal("training.helper_unqualified", name=helper.name, needed=needed)


def require_trainer(
    trainer: Teacher, pupil: str, pupil_level: int, rules: TrainingRules, mastery: MasteryRules
) -> None:
    if can_teach(trainer.level, pupil_level, rules):
        return
    if trainer.level < rules.lowest_trainer_level:
        needed = level_name(rules.lowest_trainer_level, mastery)
        raise Refusal("training.trainer_unqualified", name=trainer.name, needed=needed)
    level = level_name(pupil_level, mastery)
    raise Refusal("training.trainer_outgrown", name=trainer.name, pupil=pupil, level=level)


def rate(
    trainer: Teacher | None, rules: TrainingRules, *, on_land: bool, materials: bool
) -> tuple[int, Text]:
    """The XP that a success earns, and why. The rates do not multiply."""
    if trainer:
        return rules.xp_with_trainer, text("training.rate.trainer", name=trainer.name)
    if on_land or materials:
        return rules.xp_in_downtime, _ON_LAND if on_land else _WITH_MATERIALS
    return rules.xp, _PLAIN


@lru_cache(maxsize=1024)
def expected_days(xp_needed: int, xp: int, chance: float, checks_a_day: int) -> float | None:
    """The mean number of days until enough checks have succeeded; None if none can."""
    if not chance:
        return None
    successes = ceil(xp_needed / xp)
    in_a_day = [
        comb(checks_a_day, won) * chance**won * (1 - chance) ** (checks_a_day - won)
        for won in range(1, checks_a_day + 1)
    ]
    days = [0.0]  # by the number of successes still needed
    for _ in range(min(successes, _SETTLED_AFTER)):
        after = sum(odds * left for odds, left in zip(in_a_day, reversed(days), strict=False))
        days.append((1 + after) / sum(in_a_day))
    return days[-1] + max(0, successes - _SETTLED_AFTER) / (chance * checks_a_day)


def level_name(level: int, mastery: MasteryRules) -> Text:
    row = mastery.at(min(level, len(mastery.levels)))
    return verbatim(row.name) if row else text("skill.untrained")
