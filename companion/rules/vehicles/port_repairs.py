"""Repairs in port, which are paid for by the hit point and done by the day."""

from collections.abc import Collection
from math import ceil
from typing import NamedTuple, Self

from companion.rules.fields import DAY, Seconds
from companion.rules.record import Entity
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
    seconds = _seconds_for(hp, rules, shipyard=shipyard, malfunctions=bool(vehicle.malfunctions))
    return Estimate(hp, round(hp * rules.gold_per_hp * share * COPPER_IN_GOLD), seconds)


def _seconds_for(hp: int, rules: PortRepairRules, *, shipyard: bool, malfunctions: bool) -> int:
    share = rules.shipyard_share if shipyard else 1
    return ceil(max(hp * rules.days_per_hp * share, rules.malfunction_days * malfunctions) * DAY)


def hp_restored(hp: int, seconds: int, rules: PortRepairRules, *, shipyard: bool) -> int:
    """How many of the hit points that were paid for are back, so long after the work began."""
    each = rules.days_per_hp * (rules.shipyard_share if shipyard else 1) * DAY
    return hp if seconds >= hp * each else max(0, int(seconds / each))


def malfunctions_cleared(seconds: int, rules: PortRepairRules) -> bool:
    return seconds >= rules.malfunction_days * DAY


class PortRepairs(Entity):
    """Work that is paid for, under the vehicle's id. It keeps the rules that it began under."""

    stored_as = "port_repairs"

    began_at: Seconds
    rules: PortRepairRules
    shipyard: bool
    hp: int
    copper: int
    payer: str | None
    """None for the vehicle's own purse."""
    malfunctions: tuple[str, ...]
    """Those that have yet to be cleared."""
    worked: int = 0
    """How many hit points' worth of time has passed."""
    restored: int = 0
    """Fewer than that, if something else mended the vehicle meanwhile."""

    def ends_at(self, vehicle: Vehicle) -> Seconds | None:
        """Sooner than was paid for, if something else has mended it. None with nothing to do."""
        if vehicle.destroyed or self.is_done(vehicle):
            return None
        hp = min(self.hp, self.worked + vehicle.design.hp - vehicle.hp)
        seconds = _seconds_for(
            hp, self.rules, shipyard=self.shipyard, malfunctions=bool(self.malfunctions)
        )
        return Seconds(self.began_at + seconds)

    @property
    def unspent(self) -> int:
        """The copper for the hit points that are not restored."""
        return self.copper * (self.hp - self.restored) // self.hp if self.hp else 0

    def carried_to(
        self, now: int, vehicle: Vehicle, faults: Collection[str]
    ) -> tuple[Self, Vehicle]:
        """Only its `faults` are cleared. One that the house rules have set aside is kept."""
        passed = now - self.began_at
        worked = max(self.worked, hp_restored(self.hp, passed, self.rules, shipyard=self.shipyard))
        gained = min(worked - self.worked, vehicle.design.hp - vehicle.hp)
        work = self.but(worked=worked, restored=self.restored + gained)
        vehicle = vehicle.but(hp=vehicle.hp + gained)
        if not malfunctions_cleared(passed, self.rules):
            return work, vehicle
        cleared = set(faults).intersection(self.malfunctions)
        left = tuple(key for key in vehicle.malfunctions if key not in cleared)
        return work.but(malfunctions=()), vehicle.but(malfunctions=left)

    def is_done(self, vehicle: Vehicle) -> bool:
        return not self.malfunctions and (self.worked == self.hp or vehicle.hp == vehicle.design.hp)
