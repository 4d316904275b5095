"""What can be repaired, and what a patch restores."""

from companion.rules import formula
from companion.rules.dice import Dice, Roll
from companion.rules.refusal import Refusal
from companion.rules.text import moment, text
from companion.rules.vehicles.seats import require_whole
from companion.rules.vehicles.settings import RepairRules, VehicleRules
from companion.rules.vehicles.vehicle import Vehicle


def require_faulty(vehicle: Vehicle, rules: VehicleRules) -> None:
    require_whole(vehicle)
    if not vehicle.faults(rules):
        raise Refusal("vehicle.no_malfunction", name=vehicle.name)


def require_damaged(vehicle: Vehicle) -> None:
    require_whole(vehicle)
    if vehicle.hp == vehicle.design.hp:
        raise Refusal("vehicle.undamaged", name=vehicle.name)


def require_last_patch_done(vehicle: Vehicle, now: int, rules: RepairRules) -> None:
    began = vehicle.patched_at
    if began is not None and began <= now < (done := began + rules.patch_minutes * 60):
        raise Refusal("vehicle.being_patched", name=vehicle.name, time=moment(done))


def patch(check: Roll, rules: RepairRules, dice: Dice) -> Roll | None:
    """The hit points that a check restores, if it succeeded."""
    if not check.success:
        return None
    good = check.total >= rules.good_patch_dc
    restores = rules.good_patch_restores if good else rules.patch_restores
    return formula.read(restores).roll(text("repair.restored"), dice)
