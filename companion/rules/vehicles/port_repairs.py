"""Repairs in port, which are paid for by the hit point and done by the day."""

from math import ceil
from typing import NamedTuple

from companion.rules.fields import DAY
from companion.rules.sheet import COPPER_IN_GOLD
from companion.rules.vehicles.seats import require_whole
from companion.rules.vehicles.settings import PortRepairRules
from companion.rules.vehicles.vehicle import Vehicle


class Estimate(NamedTuple):
    hp: int
    copper: int
    seconds: int
    """Until all of it is done, the malfunctions too."""


def estimate(
    vehicle: Vehicle, rules: PortRepairRules, *, shipyard: bool, hp: int | None = None
) -> Estimate:
    """For so many hit points, or for all that it has lost. A wreck is past repair."""
    require_whole(vehicle)
    lost = vehicle.design.hp - vehicle.hp
    hp = lost if hp is None else min(hp, lost)
    share = rules.shipyard_share if shipyard else 1
    days = max(hp * rules.days_per_hp * share, rules.malfunction_days * bool(vehicle.malfunctions))
    return Estimate(hp, round(hp * rules.gold_per_hp * share * COPPER_IN_GOLD), ceil(days * DAY))


def hp_restored(hp: int, seconds: int, rules: PortRepairRules, *, shipyard: bool) -> int:
    """How many of the hit points that were paid for are back, so long after the work began."""
    each = rules.days_per_hp * (rules.shipyard_share if shipyard else 1) * DAY
    return hp if seconds >= hp * each else max(0, int(seconds / each))


def malfunctions_cleared(seconds: int, rules: PortRepairRules) -> bool:
    return seconds >= rules.malfunction_days * DAY
