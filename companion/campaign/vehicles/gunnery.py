"""Attacking from a vehicle."""

from typing_extensions import TypedDict

from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.vehicles.damage import hit
from companion.campaign.vehicles.fleet import (
    AtVehicle,
    ForVehicle,
    driving_check,
    find_vehicle,
    its_driver,
    occupant_test,
    tell_of,
    their_owner,
)
from companion.campaign.vehicles.occupants import occupant_name
from companion.rules.checks import Check
from companion.rules.d20 import Mode
from companion.rules.fields import Count, Id
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text, verbatim
from companion.rules.vehicles import seats, weapons
from companion.rules.vehicles.damage import Blow
from companion.rules.vehicles.vehicle import Occupant, Vehicle


class Aim(ForVehicle):
    target: Id | None = None
    """Another vehicle, which then takes the damage. Against anything else the GM applies it."""


class AtWeapon(AtVehicle):
    weapon: Count
    """Its place in the vehicle's list, from 0."""


class Fire(AtWeapon, Aim):
    mode: Mode | None = None


class VehicleAttack(TypedDict):
    total: int
    hit: bool | None
    """Null if it is undecided, because the GM knows the target's AC."""
    damage: int


@command("vehicle.fire", allow=their_owner)
def fire(tx: Transaction, args: Fire) -> VehicleAttack:
    """Fire one of a vehicle's weapons from aboard it."""
    vehicle = find_vehicle(tx, args.vehicle)
    gunner = seats.require_aboard(vehicle, args.character)
    tx.put(weapons.fire(vehicle, args.weapon))
    weapon = vehicle.design.weapons[args.weapon]
    check = Check(skill=tx.rules.vehicles.gunnery_skill, mode=args.mode)
    blow = Blow(0, weapon.damage_type, True, weapon.breaker, weapon.armor_piercing)
    return _attack(tx, args, gunner, check, verbatim(weapon.name), weapon.damage, blow)


@command("vehicle.strike", allow=its_driver)
def strike(tx: Transaction, args: Aim) -> VehicleAttack:
    """Attack with heavy equipment, which was never meant for it."""
    vehicle, rules = find_vehicle(tx, args.vehicle), tx.rules.vehicles
    damage, driver = weapons.heavy_equipment(vehicle, rules), seats.require_driver(vehicle)
    check = driving_check(tx, vehicle, mode="disadvantage")
    blow = Blow(0, "bludgeoning", attack=True)
    return _attack(tx, args, driver, check, text("weapon.heavy_equipment"), damage, blow)


@command("vehicle.reload", allow=their_owner)
def reload(tx: Transaction, args: AtWeapon) -> None:
    """Reload a weapon from its spare ammunition."""
    vehicle = find_vehicle(tx, args.vehicle)
    loader = seats.require_aboard(vehicle, args.character)
    tx.put(weapons.reload(vehicle, args.weapon))
    weapon = vehicle.design.weapons[args.weapon].name
    who = occupant_name(tx, loader)
    headline = text("weapon.reloaded", who=who, weapon=weapon, name=vehicle.name)
    tell_of(tx, vehicle, headline, character=loader.id)


class Restock(ForVehicle):
    weapon: Count
    spare: Count


@command("vehicle.restock", allow=gm_only)
def restock(tx: Transaction, args: Restock) -> None:
    """Set how many spare shots a weapon has."""
    tx.put(weapons.restock(find_vehicle(tx, args.vehicle), args.weapon, args.spare))


def _attack(
    tx: Transaction, aim: Aim, attacker: Occupant, check: Check, weapon: Text, dice: str, blow: Blow
) -> VehicleAttack:
    vehicle, target = find_vehicle(tx, aim.vehicle), _target(tx, aim)
    test = occupant_test(tx, attacker.id, check).but(dc=target.design.ac if target else None)
    attack, damage = weapons.resolve(test.roll(tx.dice), dice, tx.dice)
    who = occupant_name(tx, attacker)
    headline = text("weapon.attacks", who=who, weapon=weapon, name=vehicle.name)
    verdict = text("weapon.missed")
    if damage:
        said = "weapon.hit" if attack.success else "weapon.if_hit"
        verdict = text(said, amount=damage.total, type=text(f"damage.{blow.damage_type}"))
    shown = attack.but(dc=None) if target and target.hidden else attack
    tell_of(tx, vehicle, headline, [verdict], filter(None, (shown, damage)), attacker.id)
    if damage and target:
        hit(tx, target, blow._replace(amount=damage.total))
    return {"total": attack.total, "hit": attack.success, "damage": damage.total if damage else 0}


def _target(tx: Transaction, aim: Aim) -> Vehicle | None:
    if aim.target == aim.vehicle:
        raise Refusal("vehicle.own_target")
    return find_vehicle(tx, aim.target) if aim.target else None
