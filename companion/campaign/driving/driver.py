"""The driver: whether they can drive now, and their maneuver checks."""

from collections.abc import Collection
from typing import NamedTuple

from typing_extensions import TypedDict

from companion.campaign.driving.turns import combat_around, is_turn_of
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.vehicles.damage import hit, wear
from companion.campaign.vehicles.fitness import is_down
from companion.campaign.vehicles.fleet import (
    ForVehicle,
    driving_check,
    find_vehicle,
    its_driver,
    occupant_test,
    tell_of,
)
from companion.campaign.vehicles.occupants import occupant_name
from companion.rules.d20 import D20Test, Mode
from companion.rules.driving.maneuvers import Maneuver
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text
from companion.rules.vehicles import collisions, seats
from companion.rules.vehicles.damage import Blow
from companion.rules.vehicles.settings import Malfunction
from companion.rules.vehicles.vehicle import Occupant, Vehicle


class Risk(NamedTuple):
    """A maneuver check that is about to be made."""

    purpose: Text
    test: D20Test
    at_stake: Text
    hp_lost: int | None = None
    """What failing costs, if not the vehicle's own collision damage."""


def require_able_driver(state: State, vehicle: Vehicle, away: Collection[str] = ()) -> Occupant:
    """Nobody counts as driver or crew who is down, or `away` from the vehicle on the map."""
    driver = seats.require_driver(vehicle)
    seats.require_mobile(vehicle, state.rules.vehicles)
    if is_down(state, driver.id):
        raise Refusal("drive.driver_down", driver=occupant_name(state, driver), name=vehicle.name)
    if driver.id in away:
        raise Refusal("drive.driver_away", driver=occupant_name(state, driver), name=vehicle.name)
    crew = (each.id for each in vehicle.at("crew"))
    if unable := {key for key in crew if key in away or is_down(state, key)}:
        able = tuple(each for each in vehicle.occupants if each.id not in unable)
        seats.require_driver(vehicle.but(occupants=able))
    return driver


def maneuver_test(state: State, vehicle: Vehicle, mode: Mode | None = None) -> D20Test:
    dc = state.rules.vehicles.sizes[vehicle.design.size].maneuver_dc
    check = driving_check(state, vehicle, dc=dc, mode=mode)
    return occupant_test(state, seats.require_driver(vehicle).id, check)


def maneuver_risk(state: State, vehicle: Vehicle, maneuver: Maneuver) -> Risk:
    dice = state.rules.vehicles.sizes[vehicle.design.size].collision
    at_stake = text("drive.at_stake.damage", dice=dice)
    return Risk(text(f"drive.maneuver.{maneuver}"), maneuver_test(state, vehicle), at_stake)


def brakes_risk(state: State, vehicle: Vehicle, fault: Malfunction) -> Risk:
    hp = int(vehicle.design.hp * fault.failed_move_share)
    test = maneuver_test(state, vehicle, "disadvantage")
    return Risk(text("drive.maneuver.no_brakes"), test, text("drive.at_stake.hp", amount=hp), hp)


def attempt(tx: Transaction, vehicle: Vehicle, risk: Risk) -> bool:
    """Make the check, and pay for failing it."""
    driver, roll = seats.require_driver(vehicle), risk.test.roll(tx.dice)
    said = "drive.managed" if roll.success else "drive.failed"
    who = occupant_name(tx, driver)
    headline = text(said, driver=who, name=vehicle.name, purpose=risk.purpose)
    tell_of(tx, vehicle, headline, rolls=[roll], character=driver.id)
    if roll.success:
        return True
    if risk.hp_lost is None:
        label, rules = text("collision.taken"), tx.rules.vehicles
        damage = collisions.impact(vehicle.design.size, label, rules, tx.dice)
        hit(tx, vehicle, Blow(damage.total, "bludgeoning"), [damage])
    else:
        wear(tx, vehicle, risk.hp_lost)
    return False


class StuntTried(TypedDict):
    success: bool


@command("drive.stunt", allow=its_driver)
def stunt(tx: Transaction, args: ForVehicle) -> StuntTried:
    """Make a maneuver check for a stunt. What it achieves is for the GM to say."""
    vehicle = find_vehicle(tx, args.vehicle)
    driver = require_able_driver(tx, vehicle)
    combat = combat_around(tx, vehicle.id, driver.id)
    if combat and not is_turn_of(combat, vehicle.id, driver.id):
        raise Refusal("drive.stunt_off_turn", name=vehicle.name, driver=occupant_name(tx, driver))
    return {"success": attempt(tx, vehicle, maneuver_risk(tx, vehicle, "stunt"))}
