"""The weather, and how much way a vehicle makes in it."""

from collections import defaultdict
from math import ceil

from companion.rules import formula
from companion.rules.fields import HOUR
from companion.rules.vehicles.design import Design
from companion.rules.voyages.settings import SeaWeather, VoyageRules

PLACES = 6
"""Miles are rounded to these, so that a sum of days never falls a hair short of the port."""


def weather_on(total: int, rules: VoyageRules) -> str:
    """A roll above every entry brings the highest."""
    rolled = [(each.up_to, key) for key, each in rules.weather.items() if each.up_to is not None]
    return min((each for each in rolled if total <= each[0]), default=max(rolled))[1]


def hours_a_day(design: Design, rules: VoyageRules) -> float:
    hours: float = getattr(rules.hours, design.terrain)
    return hours


def share_of_way(design: Design, weather: SeaWeather, rules: VoyageRules, *, lost: bool) -> float:
    if weather.becalms and design.sail:
        return 0
    return weather.share * (rules.lost_share if lost else 1)


def odds_of_way(design: Design, on_course: float, rules: VoyageRules) -> dict[float, float]:
    """The chance of each share of a day's distance, given the navigator's chance."""
    ways = formula.read(rules.weather_dice).odds().ways
    every = sum(ways.values())
    odds: defaultdict[float, float] = defaultdict(float)
    for total, count in ways.items():
        weather = rules.weather[weather_on(total, rules)]
        for lost, chance in ((False, on_course), (True, 1 - on_course)):
            odds[share_of_way(design, weather, rules, lost=lost)] += chance * count / every
    return {share: chance for share, chance in odds.items() if chance}


def miles_in(seconds: float, mph: float) -> float:
    return round(mph * seconds / HOUR, PLACES)


def seconds_for(miles: float, mph: float) -> int:
    return ceil(round(miles / mph * HOUR, PLACES))


def shown(number: float) -> float:
    """To one decimal place, or none if it is whole."""
    rounded = round(number, 1)
    return int(rounded) if rounded == int(rounded) else rounded
