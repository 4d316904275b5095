"""Unnamed hands, who can steer, navigate and serve weapons."""

from companion.rules.d20 import D20Test, Mode
from companion.rules.dice import Modifier
from companion.rules.text import Text, text
from companion.rules.vehicles.settings import VehicleRules
from companion.rules.vehicles.vehicle import Vehicle


def crew_bonus(vehicle: Vehicle, rules: VehicleRules) -> int:
    return rules.crew_bonus if vehicle.crew_bonus is None else vehicle.crew_bonus


def hands_test(
    vehicle: Vehicle, rules: VehicleRules, label: Text, dc: int | None, mode: Mode | None
) -> D20Test:
    """Whatever the task, they roll a d20 plus the crew bonus."""
    bonus = Modifier(cause=text("vehicle.crew_bonus"), value=crew_bonus(vehicle, rules))
    return D20Test(label=label, modifiers=(bonus,), mode=mode, dc=dc)
