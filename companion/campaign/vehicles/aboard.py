"""Boarding, leaving, loading and unloading."""

from itertools import product

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import Signal, outcomes_undone
from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import Character, Removal, find_character, removed_since
from companion.campaign.party.tokens import NoteToken, note_token
from companion.campaign.skills.lessons import has_materials, is_afloat
from companion.campaign.vehicles.fleet import (
    AtVehicle,
    ForVehicle,
    anyone_aboard,
    find_vehicle,
    tell_of,
    tell_those_aboard,
    their_owner,
    vehicle_of,
)
from companion.campaign.vehicles.occupants import occupant_name
from companion.campaign.vehicles.stores import with_items, without_items
from companion.rules.fields import Amount
from companion.rules.refusal import Refusal
from companion.rules.text import text
from companion.rules.vehicles import holds, seats
from companion.rules.vehicles.settings import HOLDS
from companion.rules.vehicles.vehicle import Occupant, Station, Vehicle

came_aboard: Signal[[Transaction, Vehicle, str]] = Signal()
"""Someone who was not in this vehicle has boarded it."""


class Board(NoteToken, AtVehicle):
    station: Station


@command("vehicle.board", allow=their_owner, sets=True)
def board(tx: Transaction, args: Board) -> None:
    """Take a seat, leaving any other in this vehicle or another."""
    vehicle = find_vehicle(tx, args.vehicle)
    if tx.get(Vehicle, args.character):
        raise Refusal("vehicle.not_a_creature")
    occupant = Occupant(id=args.character, name=_name(tx, args), station=args.station)
    vehicle = seats.board(vehicle, occupant, tx.rules.vehicles)
    if previous := vehicle_of(tx, occupant.id):
        tx.put(seats.leave(previous, occupant.id))
    tx.put(vehicle)
    if tx.get(Character, occupant.id) is None:
        note_token(tx, args)
    who = occupant_name(tx, occupant)
    headline = text(f"vehicle.boarded.{args.station}", who=who, name=vehicle.name)
    tell_those_aboard(tx, vehicle, headline, occupant.id)
    if not (previous and previous.id == vehicle.id):
        if previous:
            _tell_of_leaving(tx, previous, occupant)
        came_aboard.send(tx, vehicle, occupant.id)


class Leave(AtVehicle):
    deleted: bool = False
    """Whether someone with no sheet here has been deleted, so that no undo may seat them again."""


@command("vehicle.leave", allow=their_owner)
def leave(tx: Transaction, args: Leave) -> None:
    """Free a seat, even one whose occupant no longer exists."""
    vehicle = find_vehicle(tx, args.vehicle)
    occupant = seats.require_aboard(vehicle, args.character)
    _tell_of_leaving(tx, vehicle, occupant)
    tx.put(seats.leave(vehicle, occupant.id))
    if args.deleted and tx.get(Character, occupant.id) is None:
        tx.put(Removal(id=occupant.id, seq=tx.seq))


def _tell_of_leaving(tx: Transaction, vehicle: Vehicle, occupant: Occupant) -> None:
    headline = text("vehicle.left", who=occupant_name(tx, occupant), name=vehicle.name)
    tell_those_aboard(tx, vehicle, headline, occupant.id)


@outcomes_undone.connect
def _refuse_two_seats(tx: Transaction) -> None:
    fleet = tx.all(Vehicle).values()
    for restored in (each for each in fleet if (Vehicle, each.id) in tx.changes):
        for who, other in product(restored.occupants, fleet):
            if other.id != restored.id and other.occupant(who.id):
                names = {"who": occupant_name(tx, who), "name": restored.name, "other": other.name}
                raise Refusal("vehicle.aboard_another", **names)


@outcomes_undone.connect
def _refuse_seating_the_removed(tx: Transaction) -> None:
    """Whoever was aboard when they were removed keeps their seat, so that one may come back."""
    for vehicle in tx.changed(Vehicle):
        if tx.committed.get(Vehicle, vehicle.id):
            for who in vehicle.occupants:
                was_aboard = vehicle_of(tx.committed, who.id)
                if removed_since(tx, who.id, min(tx.undoes)) and not was_aboard:
                    removal = text("party.removed", name=occupant_name(tx, who))
                    raise Refusal("history.overtaken", since=[text("history.quoted", what=removal)])


class Load(ForVehicle):
    supply: Amount = 0
    bulky: Amount = 0
    pounds: Amount = 0


@command("vehicle.load", allow=anyone_aboard)
def load(tx: Transaction, args: Load) -> None:
    """Add to the holds. A negative amount unloads."""
    amounts = {hold: amount for hold in HOLDS if (amount := getattr(args, hold))}
    vehicle = with_items(tx, find_vehicle(tx, args.vehicle))
    tx.put(without_items(tx, holds.load(vehicle, amounts, tx.rules.vehicles)))
    moved = [
        text(
            "hold.loaded" if amount > 0 else "hold.unloaded",
            amount=text(f"hold.amount.{hold}", amount=abs(amount)),
        )
        for hold, amount in amounts.items()
    ]
    if moved:
        tell_of(tx, vehicle, text("vehicle.cargo_changed", name=vehicle.name, moved=moved))


@is_afloat.register
def _aboard_a_boat(state: State, character: str) -> bool:
    vehicle = vehicle_of(state, character)
    return bool(vehicle and vehicle.design.terrain == "water" and not vehicle.destroyed)


@has_materials.register
def _materials_aboard(state: State, character: str) -> bool:
    fleet = state.all(Vehicle).values()
    return any(each.materials and not each.destroyed and each.occupant(character) for each in fleet)


def _name(tx: Transaction, args: Board) -> str:
    if tx.get(Character, args.character) is None:
        seated = vehicle_of(tx, args.character)
        if name := args.name or (seated and seats.require_aboard(seated, args.character).name):
            return name
    return seat_name(find_character(tx, args.character))


def seat_name(character: Character) -> str:
    sheet = character.snapshot
    return sheet.name if sheet.owners else sheet.token_name or sheet.name
