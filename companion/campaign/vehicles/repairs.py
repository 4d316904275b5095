"""Clearing malfunctions in a rest, and patching hit points."""

from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import d20_test
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import find_character
from companion.campaign.rests.ending import rest_earned
from companion.campaign.vehicles.damage import restore_hp
from companion.campaign.vehicles.fleet import (
    AtVehicle,
    ForVehicle,
    find_vehicle,
    tell_of,
    their_owner,
)
from companion.rules.checks import Check
from companion.rules.clock import Clock
from companion.rules.refusal import why_not
from companion.rules.rests.settings import Kind
from companion.rules.text import Text, length, text
from companion.rules.vehicles import repairs
from companion.rules.vehicles.tools import toolkit
from companion.rules.vehicles.vehicle import Vehicle


class Repair(AtVehicle):
    planned: bool = True
    """False withdraws the plan."""


@command("vehicle.repair", allow=their_owner)
def repair(tx: Transaction, args: Repair) -> None:
    """Spend the rest under way, or the next, on a vehicle's malfunctions; or give that up."""
    vehicle = find_vehicle(tx, args.vehicle)
    if not args.planned:
        if vehicle.mechanic == args.character:
            tx.put(vehicle.but(mechanic=None))
        return
    sheet = find_character(tx, args.character).sheet
    repairs.require_faulty(vehicle)
    toolkit(sheet, vehicle, tx.rules.vehicles.repair)
    for other in _in_the_care_of(tx, args.character):  # one rest mends one vehicle
        tx.put(other.but(mechanic=None))
    tx.put(vehicle.but(mechanic=args.character))
    headline = text("repair.planned", mechanic=sheet.name, name=vehicle.name)
    tell_of(tx, vehicle, headline, character=args.character)


@command("vehicle.clear_malfunctions", allow=gm_only)
def clear_malfunctions(tx: Transaction, args: ForVehicle) -> None:
    """Clear them by the GM's word, as when a workshop does the job."""
    vehicle = find_vehicle(tx, args.vehicle)
    repairs.require_faulty(vehicle)
    _clear(tx, vehicle, text("repair.cleared", name=vehicle.name))


class VehiclePatched(TypedDict):
    success: bool
    restored: int
    """Hit points."""


@command("vehicle.patch", allow=their_owner)
def patch(tx: Transaction, args: AtVehicle) -> VehiclePatched:
    """Patch a vehicle with a toolkit. A player must let its time pass before trying again."""
    vehicle, rules = find_vehicle(tx, args.vehicle), tx.rules.vehicles.repair
    sheet = find_character(tx, args.character).sheet
    repairs.require_damaged(vehicle)
    tool = toolkit(sheet, vehicle, rules)
    if not tx.user.is_gm:
        repairs.require_last_patch_done(vehicle, tx.now, rules)
    tx.rely_on(tx.one(Clock))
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
        sheet = find_character(tx, character).sheet
        reason = why_not(repairs.require_faulty, vehicle) or why_not(
            toolkit, sheet, vehicle, tx.rules.vehicles.repair
        )
        if reason:
            tx.put(vehicle.but(mechanic=None))
            tell_of(tx, vehicle, text("repair.not_done", name=vehicle.name), [reason])
        else:
            _clear(tx, vehicle, text("repair.done", mechanic=sheet.name, name=vehicle.name))


def _in_the_care_of(tx: Transaction, character: str) -> list[Vehicle]:
    return [each for each in tx.all(Vehicle).values() if each.mechanic == character]


def _clear(tx: Transaction, vehicle: Vehicle, headline: Text) -> None:
    names = [fault.name for fault in vehicle.faults(tx.rules.vehicles).values()]
    tx.put(vehicle.but(malfunctions=(), mechanic=None))
    tell_of(tx, vehicle, headline, [text("repair.malfunctions", names=names)])
