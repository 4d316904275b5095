"""Those who leave with a vehicle: their seats, and the rests that they had begun ashore."""

from collections.abc import Collection, Iterable

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import find_character
from companion.campaign.rests.moving import Move, take_to
from companion.campaign.rests.party import rest_of
from companion.campaign.vehicles.aboard import came_aboard, seat_name
from companion.campaign.vehicles.fleet import vehicle_of
from companion.campaign.voyages.lookup import voyage_of
from companion.rules.rests.rest import Rest
from companion.rules.vehicles import seats
from companion.rules.vehicles.vehicle import Occupant, Vehicle


def crewed(state: State, vehicle: Vehicle, characters: Iterable[str]) -> Vehicle:
    """If nobody at all is aboard, these take it out, and the first of them drives."""
    if vehicle.occupants or vehicle.hands:
        return vehicle
    rules = state.rules.vehicles
    places = seats.places(vehicle, rules)
    for key in dict.fromkeys(characters):
        if not vehicle_of(state, key):
            free = (station for station, most in places.items() if len(vehicle.at(station)) < most)
            name = seat_name(find_character(state, key))
            occupant = Occupant(id=key, name=name, station=next(free, "passenger"))
            vehicle = seats.board(vehicle, occupant, rules)
    return vehicle


def take_rests_along(tx: Transaction, vehicle: Vehicle, characters: Collection[str]) -> None:
    """A rest goes on where its members now are, and the time already rested counts."""
    resting = filter(None, (rest_of(tx, key) for key in characters))
    for rest in {rest.id: rest for rest, _ in resting}.values():
        if must_move(tx, vehicle, rest):
            site = site_on_the_way(tx, vehicle, rest)
            aboard = [each.id for each in vehicle.occupants]
            take_to(tx, Move(rest=rest.id, site=site, place=None), characters, aboard)


def carrier_of(state: State, character: str) -> Vehicle | None:
    """The vehicle that they are aboard, if it is on its way."""
    vehicle = vehicle_of(state, character)
    voyage = voyage_of(state, vehicle.id) if vehicle else None
    return vehicle if voyage and voyage.status == "under_way" and not voyage.paused else None


def must_move(state: State, vehicle: Vehicle, rest: Rest) -> bool:
    return site_on_the_way(state, vehicle, rest) != rest.site or bool(rest.at)


def site_on_the_way(state: State, vehicle: Vehicle, rest: Rest) -> str:
    """On water that is the sea. By land or air, an inn is left for the first site that is none."""
    sites, afloat = rest.rules.sites, state.rules.vehicles.rest_site_afloat
    if vehicle.design.terrain == "water" and rest.place.on_land and afloat in sites:
        return afloat
    camps = (key for key, site in sites.items() if site.on_land and not site.has_benefit)
    return next(camps, rest.site) if rest.place.has_benefit else rest.site


@came_aboard.connect
def _join_under_way(tx: Transaction, vehicle: Vehicle, character: str) -> None:
    if carrier_of(tx, character):
        take_rests_along(tx, vehicle, [character])
