"""The ruleset's figures for rests."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from companion.rules.fields import HOUR, Amount, Count, Key, Name, Seconds
from companion.rules.record import Record
from companion.rules.rests.features.settings import Feature

Kind = Literal["short", "long"]
Task = Literal["enduring", "cooking", "medicine"]
Hours = Annotated[float, Field(ge=0, le=24 * 366)]
Share = Annotated[float, Field(ge=0, le=1)]


def in_seconds(hours: float) -> Seconds:
    return Seconds(round(hours * HOUR))


class Site(Record):
    """A kind of place to rest. It states only how it differs from plain dry land."""

    name: Name
    short_hours: Annotated[Hours, Field(gt=0)]
    long_hours: Annotated[Hours, Field(gt=0)]
    shortened_by_hours: Hours = 0
    half_recovery: bool = False
    """Whether a short rest also returns part of what usually needs a long one."""
    has_weather: bool = False
    has_benefit: bool = False
    on_land: bool = True
    haven: bool = False
    """Whether it is a haven in Level Up, unless the GM says otherwise."""

    def length(self, kind: Kind) -> Seconds:
        return in_seconds(self.short_hours if kind == "short" else self.long_hours)


class ShortRestRules(Record):
    half_recovery_share: Share
    least_picks: Count
    slots_cost_their_level: bool
    short_pools_follow_half_recovery: bool


class LongRestRules(Record):
    hit_dice_share: Share
    least_hit_dice: Count
    tracks_eased: Count
    tracks_cleared: tuple[Key, ...]
    eased_outside_haven_up_to: Count
    supply_per_day: Count
    fatigue_when_hungry: Count


class TaskRules(Record):
    skill: Key
    dc: Count
    after_days: Count = 0


class Weather(Record):
    name: Name
    dc: Annotated[int, Field(ge=0, le=1_000)]


class CampingRules(Record):
    skill: Key
    poor_up_to: Count
    draining_up_to: Count
    hit_dice_lost_share: Share
    weather: dict[Key, Weather]

    @model_validator(mode="after")
    def _worsening(self) -> Self:
        if self.draining_up_to < self.poor_up_to:
            raise ValueError("a draining camp must miss by at least as much as a poor one")
        return self


class RestRules(Record):
    penalty: Amount
    warn_within_hours: Hours
    sites: dict[Key, Site]
    short: ShortRestRules
    long: LongRestRules
    tasks: Annotated[dict[Task, TaskRules], Field(min_length=len(get_args(Task)))]
    camping: CampingRules
    features: Annotated[dict[Key, Feature], Field(max_length=200)]
