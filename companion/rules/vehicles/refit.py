"""Changing the figures of a vehicle that is already in play."""

from companion.rules.vehicles import holds, seats, weapons
from companion.rules.vehicles.design import Design, capacity, require_sound
from companion.rules.vehicles.settings import HOLDS, VehicleRules
from companion.rules.vehicles.vehicle import Vehicle


def refit(
    vehicle: Vehicle,
    design: Design,
    rules: VehicleRules,
    formerly: tuple[int | None, ...] = (),
    edition: int = 1,
) -> Vehicle:
    """Whoever and whatever is aboard must still fit. An undamaged vehicle stays undamaged.

    Items added in Foundry can overfill a hold, which may stay so unless it shrinks.
    """
    require_sound(design, rules, vehicle.design)
    whole = vehicle.hp == vehicle.design.hp
    room_before, room = capacity(vehicle.design, rules), capacity(design, rules)
    vehicle = vehicle.but(
        design=design,
        hp=design.hp if whole else min(vehicle.hp, design.hp),
        magazines=weapons.remounted(vehicle, design.weapons, formerly, edition),
    )
    for station in seats.places(vehicle, rules):
        seats.require_room(vehicle, station, rules)
    for hold in HOLDS:
        if room[hold] < room_before[hold]:
            holds.require_fits(vehicle, hold, rules)
    return vehicle if design.technological else vehicle.but(locked_to=None, hacks={})
