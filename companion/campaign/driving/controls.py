"""What a user sees of a vehicle's controls."""

from typing_extensions import TypedDict

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import section, shared
from companion.campaign.vehicles.fitness import DownOccupant
from companion.campaign.vehicles.fleet import acts_for, is_known_to
from companion.campaign.vehicles.occupants import without_hidden_driver
from companion.rules.driving.maneuvers import require_brakes
from companion.rules.refusal import why_not
from companion.rules.text import Text
from companion.rules.vehicles import seats
from companion.rules.vehicles.vehicle import Vehicle


class PublicControls(TypedDict):
    """What is the same for everyone who sees the vehicle."""

    speed: int
    """Feet a round."""
    turns: list[int]
    """The turns to offer, in degrees to the right."""
    follows_turns: bool
    """Whether `combat.pass_turn` or `combat.end` could affect it."""


class DrivingControls(PublicControls):
    """A vehicle's controls, for whoever sees the vehicle."""

    blocked: Text | None
    brake_blocked: Text | None
    driver: str | None
    """Null also if the user may not know who drives. For a GM, its own id while hands steer."""
    mine: bool
    """Whether the user acts for its driver."""
    marked_down: list[str]
    """For a GM: those aboard of whom `vehicle.mark_down` has said that they are down."""


@section("driving", of=Vehicle, steady=True)
def view(state: State, user: User, key: str) -> DrivingControls | None:
    """Everyone sees it, but for a hidden vehicle only those aboard and GMs."""
    vehicle = state.get(Vehicle, key)
    if vehicle is None or not is_known_to(state, user, vehicle):
        return None
    seen, rules = without_hidden_driver(state, user, vehicle), state.rules.vehicles
    blocked = why_not(seats.require_driver, seen) or why_not(seats.require_mobile, seen, rules)
    seated = seen.driver or (seen.all_hands if seen.hands and user.is_gm else None)
    driver = seated.id if seated else None
    mine = driver is not None and acts_for(state, user, driver)
    down = [e.id for e in vehicle.occupants if user.is_gm and state.get(DownOccupant, e.id)]
    return {
        **_for_anyone(state, vehicle),
        "blocked": blocked,
        "brake_blocked": blocked or why_not(require_brakes, vehicle, rules),
        "driver": driver,
        "mine": mine,
        "marked_down": down,
    }


@shared
def _for_anyone(state: State, vehicle: Vehicle) -> PublicControls:
    limits = state.rules.maneuvers
    turns = {limits.turn_degrees, limits.hex_turn_degrees, limits.sharp_turn_degrees}
    return {
        "speed": vehicle.design.speed,
        "turns": sorted({0, limits.standing_turn_degrees, *turns, *(-each for each in turns)}),
        "follows_turns": vehicle.momentum or any(hack.dice for hack in vehicle.hacks.values()),
    }
