"""The ruleset's figures for voyages."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from companion.rules import formula
from companion.rules.abilities import Ability
from companion.rules.fields import Count, Key, Name
from companion.rules.formula import Formula
from companion.rules.record import Record
from companion.rules.rests.settings import Share

MOST_FACES = 100

ShipDuty = Literal["navigator", "fisher", "lookout"]
DUTIES: tuple[ShipDuty, ...] = get_args(ShipDuty)


def _countable(written: str) -> str:
    if formula.read(written).faces_in_all > MOST_FACES:
        raise ValueError(f"its dice may have at most {MOST_FACES} faces in all")
    return written


FewDice = Annotated[Formula, AfterValidator(_countable)]
HoursADay = Annotated[float, Field(ge=0.1, le=24)]


class SeaWeather(Record):
    name: Name
    up_to: Count | None = None
    """The highest roll that brings it. Without one, only the GM can choose it."""
    share: Share = 1
    """Of the day's distance."""
    becalms: bool = False
    """Whether a vehicle under sail makes no way."""
    helm: bool = False
    """Whether the driver must make a maneuver check."""


def _rollable(table: dict[str, SeaWeather]) -> dict[str, SeaWeather]:
    if all(each.up_to is None for each in table.values()):
        raise ValueError("the dice must be able to bring at least one kind of weather")
    return table


class DutyRules(Record):
    skill: Key
    tool: Key | None = None
    dc: Count


class Duties(Record):
    navigator: DutyRules
    fisher: DutyRules
    lookout: DutyRules

    def of(self, duty: ShipDuty) -> DutyRules:
        rules: DutyRules = getattr(self, duty)
        return rules


class TravelHours(Record):
    land: HoursADay
    water: HoursADay
    air: HoursADay


class VoyageRules(Record):
    count_food: bool
    most_days: Annotated[int, Field(ge=1, le=1_000)]
    day_begins_after_minutes: Annotated[int, Field(ge=1, le=24 * 60)]
    hours: TravelHours
    weather_dice: FewDice
    weather: Annotated[dict[Key, SeaWeather], Field(max_length=20), AfterValidator(_rollable)]
    duties: Duties
    lost_share: Share
    catch: FewDice
    catch_ability: Ability
    least_catch: Count
    event_from: Count
    sighting: FewDice
    sighting_feet: Count
    hands_starve_after_days: Annotated[int, Field(ge=1, le=100)]
