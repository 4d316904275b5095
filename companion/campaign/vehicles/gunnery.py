"""Attacking from a vehicle."""

from companion.campaign.engine.commands import Result, command, gm_only
from companion.campaign.engine.turn import Turn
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


@command("vehicle.fire", allow=their_owner)
def fire(turn: Turn, args: Fire) -> Result:
    """Fire one of a vehicle's weapons from aboard it."""
    vehicle = find_vehicle(turn, args.vehicle)
    gunner = seats.require_aboard(vehicle, args.character)
    turn.put(weapons.fire(vehicle, args.weapon))
    weapon = vehicle.design.weapons[args.weapon]
    check = Check(skill=turn.rules.vehicles.gunnery_skill, mode=args.mode)
    blow = Blow(0, weapon.damage_type, True, weapon.breaker, weapon.armor_piercing)
    return _attack(turn, args, gunner, check, verbatim(weapon.name), weapon.damage, blow)


@command("vehicle.strike", allow=its_driver)
def strike(turn: Turn, args: Aim) -> Result:
    """Attack with heavy equipment, which was never meant for it."""
    vehicle, rules = find_vehicle(turn, args.vehicle), turn.rules.vehicles
    damage, driver = weapons.heavy_equipment(vehicle, rules), seats.require_driver(vehicle)
    check = driving_check(turn, vehicle, mode="disadvantage")
    blow = Blow(0, "bludgeoning", attack=True)
    return _attack(turn, args, driver, check, text("weapon.heavy_equipment"), damage, blow)


@command("vehicle.reload", allow=their_owner)
def reload(turn: Turn, args: AtWeapon) -> None:
    """Reload a weapon from its spare ammunition."""
    vehicle = find_vehicle(turn, args.vehicle)
    loader = seats.require_aboard(vehicle, args.character)
    turn.put(weapons.reload(vehicle, args.weapon))
    weapon = vehicle.design.weapons[args.weapon].name
    headline = text("weapon.reloaded", who=loader.name, weapon=weapon, name=vehicle.name)
    tell_of(turn, vehicle, headline, character=loader.id)


class Restock(ForVehicle):
    weapon: Count
    spare: Count


@command("vehicle.restock", allow=gm_only)
def restock(turn: Turn, args: Restock) -> None:
    """Set how many spare shots a weapon has."""
    turn.put(weapons.restock(find_vehicle(turn, args.vehicle), args.weapon, args.spare))


def _attack(
    turn: Turn, aim: Aim, attacker: Occupant, check: Check, weapon: Text, dice: str, blow: Blow
) -> Result:
    vehicle, target = find_vehicle(turn, aim.vehicle), _target(turn, aim)
    test = occupant_test(turn, attacker.id, check).but(dc=target.design.ac if target else None)
    attack, damage = weapons.resolve(test.roll(turn.dice), dice, turn.dice)
    headline = text("weapon.attacks", who=attacker.name, weapon=weapon, name=vehicle.name)
    verdict = text("weapon.missed")
    if damage:
        said = "weapon.hit" if attack.success else "weapon.if_hit"
        verdict = text(said, amount=damage.total, type=text(f"damage.{blow.damage_type}"))
    tell_of(turn, vehicle, headline, [verdict], filter(None, (attack, damage)), attacker.id)
    if damage and target:
        hit(turn, target, blow._replace(amount=damage.total))
    return {"total": attack.total, "hit": attack.success, "damage": damage.total if damage else 0}


def _target(turn: Turn, aim: Aim) -> Vehicle | None:
    if aim.target == aim.vehicle:
        raise Refusal("vehicle.own_target")
    return find_vehicle(turn, aim.target) if aim.target else None
