"""Setting out, pausing and ending a voyage."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.clock.world_time import require_no_jump
from companion.campaign.engine.pipeline.commands import anyone, command, gm_only, query
from companion.campaign.engine.pipeline.randomness import new_id
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import find_character
from companion.campaign.places.saving import place_renamed, saved_as
from companion.campaign.vehicles.fleet import ForVehicle, find_vehicle, tell_of
from companion.campaign.vehicles.port_repairs import leave_port
from companion.campaign.voyages.days import close, cut_the_day_short
from companion.campaign.voyages.duties import duty_name, require_able, require_seaworthy
from companion.campaign.voyages.embarking import crewed, take_rests_along
from companion.campaign.voyages.lookup import (
    ForVoyage,
    find_under_way,
    find_voyage,
    pages,
    voyage_of,
)
from companion.campaign.voyages.outlook import VoyageForecast, expected_days, forecast_for
from companion.campaign.voyages.sailing import require_ready
from companion.rules.clock import Clock
from companion.rules.fields import Id, Name
from companion.rules.names import same_name
from companion.rules.places import Place
from companion.rules.refusal import Refusal
from companion.rules.text import text
from companion.rules.vehicles.vehicle import Vehicle
from companion.rules.voyages.passage import PLACES, shown
from companion.rules.voyages.route import MapRoute
from companion.rules.voyages.settings import DUTIES, ShipDuty
from companion.rules.voyages.voyage import LogDay, Voyage


class SetOut(ForVehicle):
    destination: Name
    miles: Annotated[float, Field(gt=0, le=1e8)] | None = None
    """By default, the length of the route."""
    duties: dict[ShipDuty, Id | None] = {}
    route: MapRoute | None = None
    event_table: Id | None = None
    """A roll table in Foundry, for the GM to draw events from."""


class VoyageStarted(TypedDict):
    voyage: str


@command("voyage.start", allow=gm_only, lengthy=True)
def start(tx: Transaction, args: SetOut) -> VoyageStarted:
    """Set out. No time passes, so duties can still be chosen before the first day.

    If nobody is aboard, those named to duties board: the navigator first, who drives.
    """
    require_no_jump(tx)
    voyage, vehicle = _planned(tx, args)
    outlook = forecast_for(tx, voyage, vehicle)["lines"]
    if earlier := voyage_of(tx, vehicle.id):
        close(tx, earlier)
    tx.put(voyage, vehicle)
    tx.rely_on(tx.one(Clock))
    tx.rely_on(vehicle, part="id")
    duties = (
        text("voyage.holds_duty", duty=duty_name(duty), who=find_character(tx, key).name)
        for duty, key in voyage.duties.items()
    )
    headline = text(
        "voyage.started",
        name=vehicle.name,
        destination=voyage.destination,
        miles=shown(voyage.miles),
    )
    tell_of(tx, vehicle, headline, [*outlook, *duties])
    _cast_off(tx, vehicle)
    return {"voyage": voyage.id}


def _cast_off(tx: Transaction, vehicle: Vehicle) -> None:
    leave_port(tx, vehicle.id)
    take_rests_along(tx, vehicle, [each.id for each in vehicle.occupants])


@query("voyage.preview", allow=gm_only, lengthy=True)
def preview(tx: Transaction, args: SetOut) -> VoyageForecast:
    """Say how long a voyage would take, and the chance of arriving before the food runs out."""
    return forecast_for(tx, *_planned(tx, args))


@query("voyage.forecast", allow=anyone, lengthy=True)
def forecast(tx: Transaction, args: ForVoyage) -> VoyageForecast:
    """The same for a voyage under way, with its duties and rests as they stand."""
    return forecast_for(tx, *find_under_way(tx, args.voyage))


def _planned(tx: Transaction, args: SetOut) -> tuple[Voyage, Vehicle]:
    vehicle = find_vehicle(tx, args.vehicle).but(starved_hands=0)
    if (earlier := voyage_of(tx, vehicle.id)) and earlier.status == "under_way":
        raise Refusal("voyage.already", name=vehicle.name, destination=earlier.destination)
    duties = {duty: key for duty in DUTIES if (key := args.duties.get(duty))}
    vehicle = crewed(tx, vehicle, duties.values())
    require_seaworthy(tx, vehicle)
    if not (miles := round(args.miles or (args.route.miles if args.route else 0), PLACES)):
        raise Refusal("voyage.no_distance")
    for character in duties.values():
        require_able(tx, vehicle, character)
        if list(duties.values()).count(character) > 1:
            raise Refusal("voyage.two_duties", who=find_character(tx, character).name)
    place = saved_as(tx, args.destination)
    voyage = Voyage(
        id=new_id(),
        vehicle=vehicle.id,
        destination=args.destination,
        place=place.id if place else None,
        miles=float(miles),
        departed_at=tx.now,
        duties=duties,
        route=args.route,
        event_table=args.event_table,
    )
    if expected_days(tx, voyage, vehicle) is None:
        raise Refusal("voyage.too_far", name=vehicle.name, days=tx.rules.voyages.most_days)
    return voyage, vehicle


@place_renamed.connect
def _bind_voyages(tx: Transaction, place: Place) -> None:
    """A port that was saved once the ship was on its way is so far known only by its name."""
    for voyage in list(tx.all(Voyage).values()):
        is_free = voyage.status != "ended" and not (voyage.place and tx.get(Place, voyage.place))
        if is_free and same_name(voyage.destination, place.amenities.name):
            tx.put(voyage.but(place=place.id))


class PauseVoyage(ForVoyage):
    paused: bool = True
    """False gets under way again."""


@command("voyage.pause", allow=gm_only)
def pause(tx: Transaction, args: PauseVoyage) -> None:
    """While it is paused the vehicle makes no way, and those aboard still eat."""
    voyage, vehicle = find_under_way(tx, args.voyage)
    if args.paused != voyage.paused:
        if not args.paused:
            require_ready(tx, voyage.but(paused=False), vehicle)
        resumed_at = None if args.paused else tx.now
        tx.put(voyage.counted_to(tx.now).but(paused=args.paused, resumed_at=resumed_at))
        tx.rely_on(tx.one(Clock))
        said = "voyage.paused" if args.paused else "voyage.resumed"
        tell_of(tx, vehicle, text(said, name=vehicle.name, destination=voyage.destination))
        if not args.paused:
            _cast_off(tx, vehicle)


@command("voyage.end", allow=gm_only)
def end(tx: Transaction, args: ForVoyage) -> None:
    """End a voyage where it is, whether it has arrived or not. Its log is kept."""
    voyage, vehicle = find_voyage(tx, args.voyage)
    if voyage.status == "ended":
        raise Refusal("voyage.over", destination=voyage.destination)
    tell_of(tx, vehicle, text("voyage.ended", name=vehicle.name, destination=voyage.destination))
    close(tx, cut_the_day_short(tx, voyage, vehicle))


@command("voyage.remove", allow=gm_only)
def remove(tx: Transaction, args: ForVoyage) -> None:
    """Delete a voyage with its log."""
    voyage, vehicle = find_voyage(tx, args.voyage)
    if voyage.status != "ended":
        close(tx, voyage)
    for page in pages(tx, voyage):
        tx.remove(LogDay, page.id)
    tx.remove(Voyage, voyage.id)
    tell_of(tx, vehicle, text("voyage.removed", name=vehicle.name, destination=voyage.destination))
