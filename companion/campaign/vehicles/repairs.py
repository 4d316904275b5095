"""Clearing malfunctions in a rest, and patching hit points."""

from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import d20_test
from companion.campaign.engine.events.signals import character_removed, outcomes_undone
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE
from companion.campaign.party.roster import Character, find_character, knows_of
from companion.campaign.rests.ending import rest_earned
from companion.campaign.rests.party import rest_of
from companion.campaign.vehicles.building import vehicle_removed
from companion.campaign.vehicles.damage import restore_hp
from companion.campaign.vehicles.fitness import fit_to_work
from companion.campaign.vehicles.fleet import (
    AtVehicle,
    ForVehicle,
    find_vehicle,
    tell_of,
    tell_owners_ashore,
    their_owner,
)
from companion.rules.checks import Check
from companion.rules.clock import Clock
from companion.rules.fields import Seconds
from companion.rules.record import Entity
from companion.rules.refusal import Refusal, why_not
from companion.rules.rests.settings import Kind
from companion.rules.sheet import Sheet
from companion.rules.text import Text, length, text
from companion.rules.vehicles import repairs
from companion.rules.vehicles.tools import toolkit
from companion.rules.vehicles.vehicle import Vehicle


class UnspentRest(Entity):
    """A mechanic's latest rest, which repaired nothing though it could have."""

    stored_as = "unspent_rest"

    ended_at: Seconds
    malfunctions: dict[str, tuple[str, ...]]
    """By vehicle, as they were then."""


class Repair(AtVehicle):
    planned: bool = True
    """False withdraws the plan."""


@command("vehicle.repair", allow=their_owner, sets=True)
def repair(tx: Transaction, args: Repair) -> None:
    """Spend this rest, even if its time is just up, or the next on malfunctions; or withdraw."""
    vehicle = find_vehicle(tx, args.vehicle)
    if not args.planned:
        if vehicle.mechanic == args.character:
            _call_off(tx, vehicle, args.character)
        return
    tx.rules.subjects.require("rests")
    sheet = _require_repairable(tx, vehicle, args.character)
    for other in _in_the_care_of(tx, args.character):  # one rest mends one vehicle
        if other.id != vehicle.id:
            _call_off(tx, other, args.character)
    if _has_just_rested(tx, args.character, vehicle):
        tx.remove(UnspentRest, args.character)
        _complete(tx, vehicle, args.character)
        if vehicle.mechanic != args.character:
            _tell_planner_ashore(tx, vehicle.id)
        return
    tx.rely_on(vehicle, part="malfunctions")
    tx.put(vehicle.but(mechanic=args.character))
    resting = rest_of(tx, args.character)
    said = "repair.planned" if resting and not resting[1].ready else "repair.planned_next"
    headline = text(said, mechanic=sheet.name, name=vehicle.name)
    tell_of(tx, vehicle, headline, character=args.character)
    if vehicle.mechanic and vehicle.mechanic != args.character:
        tell_called_off(tx, vehicle, vehicle.mechanic)


@outcomes_undone.connect
def _call_off_needless_plans(tx: Transaction) -> None:
    """A plan that an undo brought back depends on no malfunction, so it may outlast the last."""
    for vehicle in tx.changed(Vehicle):
        if vehicle.mechanic and not vehicle.faults(tx.rules.vehicles):
            _call_off(tx, vehicle, vehicle.mechanic)


@outcomes_undone.connect
def _refuse_two_plans(tx: Transaction) -> None:
    for vehicle in tx.changed(Vehicle):
        if vehicle.mechanic and (mechanic := tx.get(Character, vehicle.mechanic)):
            for other in _in_the_care_of(tx, mechanic.id):
                if other.id != vehicle.id:
                    raise Refusal("vehicle.repairing_another", who=mechanic.name, other=other.name)


def _call_off(tx: Transaction, vehicle: Vehicle, mechanic: str) -> None:
    tx.put(vehicle.but(mechanic=None))
    tell_called_off(tx, vehicle, mechanic)


def tell_called_off(tx: Transaction, vehicle: Vehicle, mechanic: str) -> None:
    if character := tx.get(Character, mechanic):
        headline = text("repair.called_off", mechanic=character.name, name=vehicle.name)
        tell_of(tx, vehicle, headline, character=mechanic)
        _tell_mechanic_ashore(tx, vehicle, mechanic, done=False)


@command("vehicle.clear_malfunctions", allow=gm_only)
def clear_malfunctions(tx: Transaction, args: ForVehicle) -> None:
    """Clear them by the GM's word, as when a workshop does the job."""
    vehicle = find_vehicle(tx, args.vehicle)
    repairs.require_faulty(vehicle, tx.rules.vehicles)
    _clear(tx, vehicle, text("repair.cleared", name=vehicle.name))
    _tell_planner_ashore(tx, vehicle.id)


@vehicle_removed.connect
def _tell_planner_ashore(tx: Transaction, key: str) -> None:
    """Their plan has ended through someone else's doing."""
    vehicle = tx.committed.get(Vehicle, key)
    if vehicle and vehicle.mechanic:
        _tell_mechanic_ashore(tx, vehicle, vehicle.mechanic, done=False)


class VehiclePatched(TypedDict):
    success: bool
    restored: int
    """Hit points."""


@command("vehicle.patch", allow=their_owner)
def patch(tx: Transaction, args: AtVehicle) -> VehiclePatched:
    """Patch a vehicle with a toolkit. A player must let its time pass before trying again."""
    vehicle, rules = find_vehicle(tx, args.vehicle), tx.rules.vehicles.repair
    sheet = fit_to_work(tx, args.character)
    repairs.require_damaged(vehicle)
    tool = toolkit(sheet, vehicle, rules)
    if not tx.user.is_gm:
        repairs.require_last_patch_done(vehicle, tx.now, rules)
    tx.rely_on(tx.one(Clock))
    if knows_of(tx, ANYONE, args.character):  # or a player's wait would give the mechanic away
        tx.put(vehicle := vehicle.but(patched_at=tx.now))
    check = Check(ability=rules.patch_ability, tool=tool, dc=rules.patch_dc)
    roll = d20_test(tx, args.character, check).roll(tx.dice)
    took = length(rules.patch_minutes * 60)
    headline = text("repair.patches", mechanic=sheet.name, name=vehicle.name, length=took)
    tell_of(tx, vehicle, headline, rolls=[roll], character=args.character)
    mended = repairs.patch(roll, rules, tx.dice)
    restored = restore_hp(tx, vehicle, mended.total, [mended]) if mended else 0
    return {"success": bool(roll.success), "restored": restored}


@rest_earned.connect
def _finish_the_work(tx: Transaction, character: str, kind: Kind) -> None:
    for vehicle in _in_the_care_of(tx, character):
        if not vehicle.faults(tx.rules.vehicles):  # the house rules have set them aside
            _call_off(tx, vehicle, character)
    planned = _in_the_care_of(tx, character)
    faulty = {
        key: each.malfunctions
        for key, each in tx.all(Vehicle).items()
        if each.malfunctions and not why_not(_require_repairable, tx, each, character)
    }
    if faulty and not planned:
        tx.put(UnspentRest(id=character, ended_at=tx.now, malfunctions=faulty))
    else:
        _forget(tx, character)
    for vehicle in planned:
        if reason := why_not(_require_repairable, tx, vehicle, character):
            tx.put(vehicle.but(mechanic=None))
            mechanic = find_character(tx, character).name
            said = text("repair.not_done", mechanic=mechanic, name=vehicle.name)
            tell_of(tx, vehicle, said, [reason])
        else:
            _complete(tx, vehicle, character)
        _tell_mechanic_ashore(tx, vehicle, character, done=not reason)


def _tell_mechanic_ashore(tx: Transaction, vehicle: Vehicle, key: str, *, done: bool) -> None:
    """It does not name the vehicle, which may have been hidden from the start."""
    if mechanic := tx.get(Character, key):
        said = text("repair.own_done" if done else "repair.own_not_done", mechanic=mechanic.name)
        tell_owners_ashore(tx, vehicle, key, said)


def _require_repairable(tx: Transaction, vehicle: Vehicle, mechanic: str) -> Sheet:
    sheet = fit_to_work(tx, mechanic)
    repairs.require_faulty(vehicle, tx.rules.vehicles)
    toolkit(sheet, vehicle, tx.rules.vehicles.repair)
    return sheet


def _complete(tx: Transaction, vehicle: Vehicle, mechanic: str) -> None:
    name = find_character(tx, mechanic).name
    _clear(tx, vehicle, text("repair.done", mechanic=name, name=vehicle.name))


def _has_just_rested(tx: Transaction, character: str, vehicle: Vehicle) -> bool:
    """Their rest still waits for hit dice, or no time has passed, and nothing has broken since."""
    unspent, resting = tx.get(UnspentRest, character), rest_of(tx, character)
    if not unspent or set(vehicle.malfunctions) - set(unspent.malfunctions.get(vehicle.id, ())):
        return False
    return unspent.ended_at == tx.now or bool(resting and resting[1].ready)


@character_removed.connect
def _forget(tx: Transaction, character: str) -> None:
    tx.remove(UnspentRest, character)


def _in_the_care_of(tx: Transaction, character: str) -> list[Vehicle]:
    return [each for each in tx.all(Vehicle).values() if each.mechanic == character]


def _clear(tx: Transaction, vehicle: Vehicle, headline: Text) -> None:
    faults = vehicle.faults(tx.rules.vehicles)
    names = [fault.name for fault in faults.values()]
    set_aside = tuple(key for key in vehicle.malfunctions if key not in faults)
    tx.put(vehicle.but(malfunctions=set_aside, mechanic=None))
    tell_of(tx, vehicle, headline, [text("repair.malfunctions", names=names)])
