"""Making port: rests ashore, lodging, Supply and repairs, on one bill."""

from typing_extensions import TypedDict

from companion.campaign.clock.world_time import require_no_jump
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import outcomes_undone
from companion.campaign.engine.pipeline.commands import command, gm_only, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.viewing.names import with_real_names
from companion.campaign.party.purse import pay_out
from companion.campaign.party.roster import find_character
from companion.campaign.ports.bill import (
    Bill,
    PortOrder,
    bill_for,
    billed,
    needs_repairs,
    port_named,
    require_means,
    room_for_supply,
)
from companion.campaign.rests.moving import Move, take_to
from companion.campaign.rests.party import rest_of
from companion.campaign.vehicles.fleet import find_vehicle, tell_of, tell_owners_ashore, vehicle_of
from companion.campaign.vehicles.stores import pay, with_items, without_items
from companion.campaign.voyages.days import close
from companion.campaign.voyages.lookup import voyage_of, voyages_of
from companion.rules.clock import Clock
from companion.rules.money import price
from companion.rules.names import same_name
from companion.rules.places import Amenities, Place
from companion.rules.refusal import Refusal, why_not
from companion.rules.rests.inns import require_fitting
from companion.rules.rests.rest import Rest
from companion.rules.text import Text, text
from companion.rules.vehicles import holds
from companion.rules.vehicles.port_repairs import PortRepairs
from companion.rules.vehicles.vehicle import Vehicle
from companion.rules.voyages.voyage import Voyage


class PortMade(TypedDict):
    copper: int
    """What was paid."""


@command("port.make", allow=gm_only)
def make(tx: Transaction, args: PortOrder) -> PortMade:
    """Buy all of an order or none of it. This ends a voyage that has arrived."""
    require_no_jump(tx)
    vehicle, voyage, reached = _arrival(tx, args)
    name = args.place or reached
    port = port_named(tx, name)
    bill = bill_for(tx, vehicle, port, args)
    require_means(tx, vehicle, args.payer, bill.copper)
    tx.rely_on(tx.one(Clock))
    tx.rely_on(vehicle, part="id")
    tx.put(without_items(tx, _restocked(tx, vehicle, args.supply)))
    details = [text("port.charge", what=c.what, price=billed(c.copper)) for c in bill.charges]
    paid = [_settle(tx, vehicle, args.payer, bill.copper)] if bill.copper else []
    _begin_repairs(tx, vehicle, port, bill, args.payer)
    said = "port.made_at" if name else "port.made"
    tell_of(tx, vehicle, text(said, name=vehicle.name, place=port.name), [*details, *paid])
    if paid:
        tell_owners_ashore(tx, vehicle, args.payer, *paid)
    # Each of its voyages is over, paused or has arrived, which an undo must not change.
    tx.rely_on(*voyages_of(tx, vehicle.id), part="status")
    if voyage and voyage.status == "arrived":
        close(tx, voyage)
    for ashore in _moves_ashore(tx, vehicle, name) if args.rests_ashore else ():
        landing = _landing(tx, vehicle, tx.all(Rest)[ashore.rest])
        take_to(tx, ashore, landing, [each.id for each in vehicle.occupants])
    return {"copper": bill.copper}


class PortCharge(TypedDict):
    what: Text
    price: Text


class PortPreview(TypedDict):
    charges: list[PortCharge]
    copper: int
    total: Text
    blocked: Text | None
    """Why the hold cannot take the order, the payer cannot pay for it, or a rest cannot move."""
    place: str
    """Its name, which is empty if none was given and no voyage has arrived."""
    reached: str
    """Where its voyage has arrived, which is the place if none is given. Otherwise empty."""
    resting: bool
    """Whether there are rests to move ashore."""
    lodging: bool
    """Whether the place charges for a night."""
    room: int
    """For Supply."""
    repairable: bool


@query("port.preview", allow=gm_only)
def preview(tx: Transaction, args: PortOrder) -> PortPreview:
    """Draw up the bill, and say what else could be ordered."""
    vehicle, _, reached = _arrival(tx, args)
    name = args.place or reached
    port = port_named(tx, name)
    bill = bill_for(tx, vehicle, port, args)
    blocked = (
        why_not(_restocked, tx, vehicle, args.supply)
        or why_not(require_means, tx, vehicle, args.payer, bill.copper)
        or (why_not(_moves_ashore, tx, vehicle, name) if args.rests_ashore else None)
    )
    return {
        "charges": [{"what": each.what, "price": billed(each.copper)} for each in bill.charges],
        "copper": bill.copper,
        "total": billed(bill.copper),
        "blocked": blocked and with_real_names(blocked),
        "place": port.name if name else "",
        "reached": reached,
        "resting": bool(_rests_elsewhere(tx, vehicle, name)),
        "lodging": port.night_gold > 0,
        "room": room_for_supply(tx, vehicle),
        "repairable": needs_repairs(tx, vehicle),
    }


@outcomes_undone.connect
def _refuse_repairs_at_sea(tx: Transaction) -> None:
    for voyage in tx.changed(Voyage):
        if (
            voyage.status == "under_way"
            and not voyage.paused
            and tx.get(PortRepairs, voyage.vehicle)
        ):
            raise Refusal("port.repairs_since", destination=voyage.destination)


def _arrival(tx: Transaction, args: PortOrder) -> tuple[Vehicle, Voyage | None, str]:
    """A voyage that is paused may call at a port on its way."""
    vehicle = find_vehicle(tx, args.vehicle)
    voyage = voyage_of(tx, vehicle.id) if tx.rules.subjects.has("voyages") else None
    if voyage and voyage.status == "under_way" and not voyage.paused:
        raise Refusal("port.under_way", name=vehicle.name, destination=voyage.destination)
    reached = _destination(tx, voyage) if voyage and voyage.status == "arrived" else ""
    return vehicle, voyage, reached


def _destination(state: State, voyage: Voyage) -> str:
    place = state.get(Place, voyage.place) if voyage.place else None
    return place.amenities.name if place else voyage.destination


def _restocked(state: State, vehicle: Vehicle, supply: int) -> Vehicle:
    return holds.load(with_items(state, vehicle), {"supply": supply}, state.rules.vehicles)


def _settle(tx: Transaction, vehicle: Vehicle, payer: str | None, copper: int) -> Text:
    if payer:
        pay_out(tx, payer, copper, to=None)
    else:
        pay(tx, vehicle, copper)
    name = find_character(tx, payer).name if payer else vehicle.name
    return text("port.paid", name=name, price=price(copper))


def _begin_repairs(
    tx: Transaction, vehicle: Vehicle, port: Amenities, bill: Bill, payer: str | None
) -> None:
    if bill.repairs:
        work = PortRepairs(
            id=vehicle.id,
            began_at=tx.now,
            rules=tx.rules.vehicles.port_repair,
            shipyard=port.shipyard,
            payer=payer,
            malfunctions=tuple(vehicle.faults(tx.rules.vehicles)),
            hp=bill.repairs.hp,
            copper=bill.repairs.copper,
        )
        tx.put(work)


def _rests_elsewhere(state: State, vehicle: Vehicle, name: str) -> list[Rest]:
    """Those aboard that are not at this port yet. With no name, any inn or place may be in it."""

    def is_there(rest: Rest) -> bool:
        if name:
            return same_name(rest.at or "", name)
        return rest.place.on_land and bool(rest.at or rest.place.has_benefit)

    resting = filter(None, (rest_of(state, each.id) for each in vehicle.occupants))
    rests = {rest.id: rest for rest, rester in resting if not (rester.ready or is_there(rest))}
    return list(rests.values())


def _landing(state: State, vehicle: Vehicle, rest: Rest) -> list[str]:
    """Those aboard. Nobody is left behind at sea, so there it includes all who have no seat."""
    seats = {key: vehicle_of(state, key) for key in (*rest.members, *rest.followers)}
    unseated_come = not rest.place.on_land
    return [key for key, on in seats.items() if (on.id == vehicle.id if on else unseated_come)]


def _moves_ashore(state: State, vehicle: Vehicle, name: str) -> list[Move]:
    port, moves = port_named(state, name), []
    for rest in _rests_elsewhere(state, vehicle, name):
        site = rest.rules.sites.get(port.site)
        benefit = port.benefit if site and site.has_benefit else None
        if why_not(require_fitting, benefit, port.site, rest.rules, state.rules.skills):
            raise Refusal("port.unfit_for_rests")
        place = port.name if name else None
        if vehicle.hidden:  # everyone sees a rest
            place, benefit = None, benefit and benefit.but(text="")
        moves.append(Move(rest=rest.id, site=port.site, place=place, benefit=benefit))
    return moves
