"""Finding a voyage, and the days of its log."""

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.vehicles.fleet import is_known_to
from companion.rules.fields import Id
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.vehicles.vehicle import Vehicle
from companion.rules.voyages.voyage import LogDay, Voyage


class ForVoyage(Record):
    voyage: Id


def find_voyage(tx: Transaction, key: str) -> tuple[Voyage, Vehicle]:
    """That of a vehicle hidden from the sender is as unknown as one that does not exist."""
    voyage = tx.get(Voyage, key)
    vehicle = tx.get(Vehicle, voyage.vehicle) if voyage else None
    if not (voyage and vehicle and is_known_to(tx, tx.user, vehicle)):
        raise Refusal("voyage.unknown")
    return voyage, vehicle


def find_under_way(tx: Transaction, key: str) -> tuple[Voyage, Vehicle]:
    voyage, vehicle = find_voyage(tx, key)
    require_under_way(voyage)
    return voyage, vehicle


def require_under_way(voyage: Voyage) -> None:
    if voyage.status != "under_way":
        raise Refusal("voyage.over", destination=voyage.destination)


def voyages_of(state: State, vehicle: str) -> list[Voyage]:
    """All that it has made, as far as their logs are kept."""
    return [each for each in state.all(Voyage).values() if each.vehicle == vehicle]


def voyage_of(state: State, vehicle: str) -> Voyage | None:
    """The one that it is on, or that has arrived and waits to make port."""
    return next((each for each in voyages_of(state, vehicle) if each.status != "ended"), None)


def pages(state: State, voyage: Voyage, *, first: int = 1) -> list[LogDay]:
    numbers = range(max(1, first), voyage.days + voyage.begun + 1)
    return [page for number in numbers if (page := state.get(LogDay, voyage.page(number)))]
