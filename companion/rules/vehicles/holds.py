"""The three holds, each with a limit of its own."""

from collections.abc import Mapping

from companion.rules.refusal import Refusal
from companion.rules.text import text
from companion.rules.vehicles.design import capacity
from companion.rules.vehicles.seats import require_whole
from companion.rules.vehicles.settings import Hold, VehicleRules
from companion.rules.vehicles.vehicle import Vehicle


def load(vehicle: Vehicle, amounts: Mapping[Hold, int], rules: VehicleRules) -> Vehicle:
    """Add to the holds, or take from them. A wreck, or an overfull hold, can still be unloaded."""
    cargo = {hold: held + amounts.get(hold, 0) for hold, held in vehicle.cargo.items()}
    loaded = vehicle.but(cargo=cargo)
    for hold, amount in amounts.items():
        if cargo[hold] < 0:
            held = text(f"hold.amount.{hold}", amount=vehicle.cargo[hold])
            raise Refusal("vehicle.not_in_hold", name=vehicle.name, held=held)
        if amount > 0:
            require_whole(vehicle)
            require_fits(loaded, hold, rules)
    return loaded


def require_fits(vehicle: Vehicle, hold: Hold, rules: VehicleRules) -> None:
    if (held := vehicle.cargo[hold]) > (most := capacity(vehicle.design, rules)[hold]):
        raise Refusal(f"vehicle.overloaded.{hold}", name=vehicle.name, most=most, amount=held)
