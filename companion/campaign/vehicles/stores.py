"""A vehicle's Supply, cargo and purse, with what its actor holds counted in."""

from typing import Annotated

from pydantic import Field

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.effects.mirror import Mirror
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import outcomes_undone
from companion.campaign.engine.pipeline.commands import command, gm_only, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party import meals, purse
from companion.campaign.vehicles.fleet import (
    ForVehicle,
    anyone_aboard,
    find_vehicle,
    tell_of,
    tell_those_aboard,
    vehicle_of,
)
from companion.rules.fields import Id
from companion.rules.money import price
from companion.rules.refusal import Refusal
from companion.rules.sheet import COPPER_IN_GOLD
from companion.rules.text import text
from companion.rules.vehicles import holds
from companion.rules.vehicles.stores import Stores, StoresChange
from companion.rules.vehicles.vehicle import Vehicle

_NO_STORES = Stores()


class ActorStores(Mirror):
    stored_as = "stores"
    follows = StoresChange

    snapshot: Stores
    expected: Stores | None = None
    vehicle_name: str

    @property
    def name(self) -> str:
        return self.vehicle_name

    def changed(self, value: Stores, change: StoresChange) -> Stores:
        return value.changed(change)


class SyncStores(ForVehicle):
    stores: Stores
    marker: Id | None = None
    """The last effect that they include."""


@command("vehicle.sync_stores", allow=gm_only, undoable=False)
def sync_stores(tx: Transaction, args: SyncStores) -> None:
    """Say which items and how much money a vehicle's actor has."""
    name = find_vehicle(tx, args.vehicle).name
    outbox.reflect(
        tx,
        ActorStores(id=args.vehicle, snapshot=args.stores, marker=args.marker, vehicle_name=name),
    )


class MoreCargo(ForVehicle):
    stores: Stores


@query("vehicle.check_cargo", allow=anyone_aboard)
def check_cargo(tx: Transaction, args: MoreCargo) -> None:
    """Ask whether more items would fit in the holds. It is refused if they would not."""
    vehicle = with_items(tx, find_vehicle(tx, args.vehicle))
    holds.load(vehicle, args.stores.cargo, tx.rules.vehicles)


class ChangePurse(ForVehicle):
    gold: Annotated[float, Field(ge=-1e9, le=1e9)]


@command("vehicle.change_purse", allow=gm_only, sets=True)
def change_purse(tx: Transaction, args: ChangePurse) -> None:
    """Put money in the purse of a vehicle's actor. A negative amount takes it out."""
    vehicle, copper = find_vehicle(tx, args.vehicle), round(args.gold * COPPER_IN_GOLD)
    if args.gold and not copper:
        raise Refusal("vehicle.less_than_a_coin", least=1 / COPPER_IN_GOLD)
    pay(tx, vehicle, -copper)
    said = "vehicle.purse_filled" if copper > 0 else "vehicle.purse_spent"
    tell_those_aboard(tx, vehicle, text(said, name=vehicle.name, price=price(abs(copper))))


def stores_of(state: State, vehicle: Vehicle) -> Stores:
    mirror = state.get(ActorStores, vehicle.id) if vehicle.has_actor else None
    return (mirror.expected or mirror.snapshot) if mirror else _NO_STORES


def supply_aboard(state: State, vehicle: Vehicle) -> int:
    return vehicle.cargo["supply"] + stores_of(state, vehicle).supply


def take_supply(tx: Transaction, vehicle: Vehicle, wanted: int) -> int:
    """Take Supply from the hold, and store the vehicle. Return how much there was to take."""
    taken, full = min(wanted, supply_aboard(tx, vehicle)), with_items(tx, vehicle)
    left = full.but(cargo={**full.cargo, "supply": full.cargo["supply"] - taken})
    tx.put(without_items(tx, left))
    return taken


@meals.holds.register
def _hold_within_reach(state: State, character: str) -> meals.Hold | None:
    vehicle = vehicle_of(state, character)
    return meals.Hold(vehicle.id, supply_aboard(state, vehicle)) if vehicle else None


@meals.hold_drawn_on.connect
def _draw_on(tx: Transaction, key: str, supply: int) -> None:
    if vehicle := tx.get(Vehicle, key):
        take_supply(tx, vehicle, supply)


@outcomes_undone.connect
def _tell_of_rations_gone(tx: Transaction) -> None:
    """Rations go back on the item that they came off, which may since have left the actor."""
    for change in tx.effects.values():
        if isinstance(change, StoresChange) and (vehicle := tx.get(Vehicle, change.vehicle)):
            held = {item.id for item in stores_of(tx, vehicle).items}
            lost = sum(amount for item, amount in change.rations.items() if item not in held)
            if lost > 0:
                tell_of(tx, vehicle, text("vehicle.rations_gone", name=vehicle.name, amount=lost))


@outcomes_undone.connect
def _refuse_overdrawing(tx: Transaction) -> None:
    for key, owed in purse.taken_back(tx).items():
        if tx.get(ActorStores, key) and (vehicle := tx.committed.get(Vehicle, key)):
            purse.require_unspent(vehicle.name, stores_of(tx.committed, vehicle).copper, owed)


def pay(tx: Transaction, vehicle: Vehicle, copper: int) -> None:
    """From the vehicle's own purse."""
    require_in_purse(tx, vehicle, copper)
    if copper < 0:
        vehicle = tx.get(Vehicle, vehicle.id) or vehicle
        tx.put(vehicle.but(deposits=vehicle.deposits + 1))
    else:
        tx.rely_on(vehicle, part="deposits")
    outbox.emit(tx, StoresChange(vehicle=vehicle.id, copper=-copper))


def require_in_purse(state: State, vehicle: Vehicle, copper: int) -> None:
    if not vehicle.has_actor:
        raise Refusal("vehicle.no_purse", name=vehicle.name)
    if copper > (held := stores_of(state, vehicle).copper):
        raise Refusal(
            "vehicle.purse_short", name=vehicle.name, held=price(held), price=price(copper)
        )


def with_items(state: State, vehicle: Vehicle) -> Vehicle:
    """With its actor's items counted in its holds, for a rule to work on. It is never stored."""
    stores = stores_of(state, vehicle)
    if not stores.items:
        return vehicle
    return vehicle.but(cargo={hold: vehicle.cargo[hold] + n for hold, n in stores.cargo.items()})


def without_items(tx: Transaction, vehicle: Vehicle) -> Vehicle:
    """The reverse of `with_items`. Supply that was taken is loose Supply first, then rations."""
    stores = stores_of(tx, vehicle)
    if not stores.items:
        return vehicle
    loose = {hold: vehicle.cargo[hold] - amount for hold, amount in stores.cargo.items()}
    if loose["pounds"] < 0:
        raise Refusal("vehicle.weight_is_items", name=vehicle.name, pounds=stores.pounds)
    if loose["bulky"] < 0:
        raise Refusal("vehicle.bulk_is_items", name=vehicle.name)
    if (supply := loose["supply"]) < 0:
        outbox.emit(tx, StoresChange(vehicle=vehicle.id, rations=stores.rations_for(-supply)))
    return vehicle.but(cargo={**loose, "supply": max(0, supply)})
