"""Repairs in port, which go on as the clock does. Work that is never done is refunded."""

from typing_extensions import TypedDict

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import calendar_shifted, outcomes_undone, time_passed
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import section
from companion.campaign.party.purse import pay_out
from companion.campaign.party.roster import Character
from companion.campaign.vehicles.building import vehicle_removed
from companion.campaign.vehicles.damage import hp_left
from companion.campaign.vehicles.fleet import (
    ForVehicle,
    find_vehicle,
    is_known_to,
    keep,
    tell_of,
    tell_owners_ashore,
    tell_those_aboard,
)
from companion.campaign.vehicles.repairs import tell_called_off
from companion.campaign.vehicles.stores import pay
from companion.rules.clock import Clock
from companion.rules.fields import Seconds
from companion.rules.money import price
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text
from companion.rules.vehicles.port_repairs import PortRepairs
from companion.rules.vehicles.vehicle import Vehicle


@command("port.stop_repairs", allow=gm_only)
def stop(tx: Transaction, args: ForVehicle) -> None:
    """Stop repairs in port. Whoever paid has back the price of the hit points not yet restored."""
    vehicle = find_vehicle(tx, args.vehicle)
    if not tx.get(PortRepairs, vehicle.id):
        raise Refusal("port.no_repairs", name=vehicle.name)
    leave_port(tx, vehicle.id)


@vehicle_removed.connect
def leave_port(tx: Transaction, key: str) -> None:
    tx.rely_on_absence(PortRepairs, key)  # so that no undo has them go on at sea
    if (work := tx.get(PortRepairs, key)) and (vehicle := tx.get(Vehicle, key)):
        _close(tx, work, vehicle, text("port.repairs_stopped", name=vehicle.name))


@time_passed.connect
def _work_on(tx: Transaction) -> None:
    for work in list(tx.all(PortRepairs).values()):
        before = tx.get(Vehicle, work.id)
        if before is None or before.destroyed:
            leave_port(tx, work.id)
            continue
        faults = before.faults(tx.rules.vehicles)
        work, vehicle = work.carried_to(tx.now, before, faults)
        if not vehicle.faults(tx.rules.vehicles):
            vehicle = vehicle.but(mechanic=None)
        keep(tx, vehicle)
        tx.put(work)
        if work.is_done(vehicle):
            _close(tx, work, vehicle, text("port.repairs_done", name=vehicle.name))
        elif vehicle != before:
            said = text("port.repairs_go_on", name=vehicle.name, state=hp_left(vehicle))
            tell_those_aboard(tx, vehicle, said)
        if cleared := [
            each.name for key, each in faults.items() if key not in vehicle.malfunctions
        ]:
            tell_those_aboard(tx, vehicle, text("port.cleared", name=vehicle.name, names=cleared))
        if before.mechanic and not vehicle.mechanic:
            tell_called_off(tx, vehicle, before.mechanic)


@outcomes_undone.connect
def _refuse_overdue(tx: Transaction) -> None:
    for work in tx.changed(PortRepairs):
        vehicle = tx.get(Vehicle, work.id)
        if vehicle and (end := work.ends_at(vehicle)) is not None and end < tx.now:
            raise Refusal("port.repairs_overdue", name=vehicle.name)


def _close(tx: Transaction, work: PortRepairs, vehicle: Vehicle, headline: Text) -> None:
    tx.remove(PortRepairs, work.id)
    tx.rely_on(tx.one(Clock))
    refund = [_refund(tx, work, vehicle)] if work.unspent else []
    tell_of(tx, vehicle, headline, [hp_left(vehicle), *refund])
    if refund:
        tell_owners_ashore(tx, vehicle, work.payer, *refund)


def _refund(tx: Transaction, work: PortRepairs, vehicle: Vehicle) -> Text:
    """If whoever paid has left the campaign, it goes to the vehicle's purse."""
    if work.payer and (payer := tx.get(Character, work.payer)):
        pay_out(tx, payer.id, -work.unspent, to=None)
        return text("port.refunded", name=payer.name, price=price(work.unspent))
    if not vehicle.has_actor:
        return text("port.unclaimed", price=price(work.unspent))
    pay(tx, vehicle, -work.unspent)
    return text("port.refunded", name=vehicle.name, price=price(work.unspent))


class RepairsEntry(TypedDict):
    hp: int
    """How many were paid for."""
    restored: int
    ends_at: Seconds | None
    """Null if the vehicle is wrecked or whole, so that they stop when time next passes."""


@section("port_repairs", of=PortRepairs)
def view(state: State, user: User, key: str) -> RepairsEntry | None:
    """Everyone sees it, but for a hidden vehicle only those aboard and GMs."""
    work, vehicle = state.get(PortRepairs, key), state.get(Vehicle, key)
    if not (work and vehicle and is_known_to(state, user, vehicle)):
        return None
    return {"hp": work.hp, "restored": work.restored, "ends_at": work.ends_at(vehicle)}


@calendar_shifted.connect
def _keep_pace(tx: Transaction, shift: int) -> None:
    tx.put(*[each.but(began_at=each.began_at + shift) for each in tx.all(PortRepairs).values()])
