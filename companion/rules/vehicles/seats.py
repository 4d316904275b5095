"""Who is aboard, and whether they can work the vehicle."""

from companion.rules.refusal import Refusal
from companion.rules.text import text
from companion.rules.vehicles.design import capacity
from companion.rules.vehicles.settings import VehicleRules
from companion.rules.vehicles.vehicle import Occupant, Station, Vehicle


def places(vehicle: Vehicle, rules: VehicleRules) -> dict[Station, int]:
    """How many each station seats. The driver is one of the minimum crew."""
    passengers = capacity(vehicle.design, rules)["passengers"]
    return {"driver": 1, "crew": vehicle.design.crew - 1, "passenger": passengers}


def hands_at(vehicle: Vehicle, station: Station) -> int:
    """With no other driver, one of the hands steers."""
    steering = min(vehicle.working_hands, 0 if vehicle.driver else 1)
    return {"driver": steering, "crew": vehicle.working_hands - steering, "passenger": 0}[station]


def board(vehicle: Vehicle, occupant: Occupant, rules: VehicleRules) -> Vehicle:
    """Seat someone, who leaves any other seat that they had aboard."""
    require_whole(vehicle)
    if occupant in vehicle.occupants:
        return vehicle
    vehicle = leave(vehicle, occupant.id)
    vehicle = vehicle.but(occupants=(*vehicle.occupants, occupant))
    require_room(vehicle, occupant.station, rules)
    return vehicle


def leave(vehicle: Vehicle, key: str) -> Vehicle:
    return vehicle.but(occupants=tuple(each for each in vehicle.occupants if each.id != key))


def require_aboard(vehicle: Vehicle, key: str) -> Occupant:
    if occupant := vehicle.occupant(key):
        return occupant
    raise Refusal("vehicle.not_aboard", name=vehicle.name)


def require_room(vehicle: Vehicle, station: Station, rules: VehicleRules) -> None:
    """Hands make way for anyone with a name, and stay aboard."""
    if len(vehicle.at(station)) > (most := places(vehicle, rules)[station]):
        raise Refusal(f"vehicle.no_room.{station}", name=vehicle.name, most=most)
    if station == "crew" and vehicle.hands > vehicle.design.crew:
        raise Refusal("vehicle.too_many_hands", name=vehicle.name, most=vehicle.design.crew)


def require_whole(vehicle: Vehicle) -> None:
    if vehicle.destroyed:
        raise Refusal("vehicle.destroyed", name=vehicle.name)


def may_drive(vehicle: Vehicle, key: str) -> bool:
    """Whether its lock, if any, lets this one drive."""
    hack = vehicle.hacks.get(key)
    return vehicle.locked_to is None or key in vehicle.locked_to or bool(hack and hack.dice)


def require_driver(vehicle: Vehicle) -> Occupant:
    """A vehicle action needs the minimum crew, and hands or a driver whom the lock allows."""
    require_whole(vehicle)
    driver = vehicle.driver
    if not (driver or vehicle.working_hands):
        raise Refusal("vehicle.no_driver", name=vehicle.name)
    if driver and not may_drive(vehicle, driver.id):
        raise Refusal("vehicle.locked", name=vehicle.name)
    if (crew := 1 + len(vehicle.at("crew")) + hands_at(vehicle, "crew")) < vehicle.design.crew:
        raise Refusal(
            "vehicle.short_handed", name=vehicle.name, crew=crew, least=vehicle.design.crew
        )
    return driver or vehicle.all_hands


def require_mobile(vehicle: Vehicle, rules: VehicleRules) -> None:
    require_whole(vehicle)
    for fault in vehicle.faults(rules).values():
        if fault.immobile:
            cause = text("malfunction.suffered", name=fault.name)
            raise Refusal("vehicle.immobile", name=vehicle.name, cause=cause)
