"""Camping in poor weather: one combined Survival check for the party."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor
from typing import Literal, get_args

from companion.rules.odds import Odds
from companion.rules.record import Record
from companion.rules.rests.hit_dice import smallest_first
from companion.rules.rests.settings import CampingRules
from companion.rules.sheet import Sheet
from companion.rules.text import Text, text

Quality = Literal["sound", "poor", "draining", "ruined"]


class Camp(Record):
    weather: str
    dc: int
    total: int
    quality: Quality


class CampChecks(Record):
    """A camp in the making, while players roll their own checks."""

    weather: str
    asked: tuple[str, ...]
    totals: dict[str, int] = {}


def quality(short_by: int, rules: CampingRules) -> Quality:
    if short_by <= 0:
        return "sound"
    if short_by <= rules.poor_up_to:
        return "poor"
    return "draining" if short_by <= rules.draining_up_to else "ruined"


def describe(camp: Quality, rules: CampingRules) -> Text:
    if camp == "draining" and (percent := round(rules.hit_dice_lost_share * 100)) != 50:
        return text("camp.draining_by", percent=percent)
    return text(f"camp.{camp}")


def make_camp(weather: str, totals: Sequence[int], rules: CampingRules) -> Camp:
    dc, total = rules.weather[weather].dc, sum(totals)
    return Camp(weather=weather, dc=dc, total=total, quality=quality(dc - total, rules))


def chances(weather: str, party: Sequence[Odds], rules: CampingRules) -> dict[Quality, Fraction]:
    """The exact chance of each kind of camp, from the odds of each member's total."""
    # Count up from the party's worst total; then all that reach the DC can be counted as one.
    needed = rules.weather[weather].dc - sum(min(odds.ways) for odds in party)
    gained = Odds.of([0])
    for odds in party:
        gained = (gained + odds.plus(-min(odds.ways))).capped(needed)

    def chance_of(wanted: Quality) -> Fraction:
        return gained.chance(lambda total: quality(needed - total, rules) == wanted)

    return {each: chance_of(each) for each in get_args(Quality)}


def is_ruined(camp: Camp | None) -> bool:
    """A ruined camp returns slots and class pools, and nothing else."""
    return camp is not None and camp.quality == "ruined"


def hit_dice_lost(camp: Camp | None, rested: Sheet, rules: CampingRules) -> dict[str, int]:
    """A draining camp takes half of the hit dice held after the rest."""
    if camp is None or camp.quality != "draining":
        return {}
    held = sum(dice.value for dice in rested.hit_dice)
    return smallest_first(rested, floor(held * rules.hit_dice_lost_share))
