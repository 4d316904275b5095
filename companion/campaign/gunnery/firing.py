"""Attacking from a vehicle."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from companion.campaign.driving.wounding import wound
from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE
from companion.campaign.engine.viewing.names import name_for
from companion.campaign.gunnery.gun_crews import ByGunner, GunCrew, gun_crew, gunner_or_captain
from companion.campaign.gunnery.targets import Aim, Target, find_target, through_defenses
from companion.campaign.vehicles.damage import hit_with_all
from companion.campaign.vehicles.fleet import (
    driving_check,
    its_driver,
    occupant_test,
    players_aboard,
    tell_of,
)
from companion.rules import formula
from companion.rules.checks import Check
from companion.rules.d20 import D20Test, Mode
from companion.rules.dice import Roll
from companion.rules.fields import Count
from companion.rules.refusal import Refusal
from companion.rules.report import Audience
from companion.rules.text import Text, text
from companion.rules.vehicles import seats, weapons
from companion.rules.vehicles.damage import Blow
from companion.rules.vehicles.design import MOST_WEAPONS

Mounts = Annotated[
    tuple[Count, ...],
    Field(min_length=1, max_length=MOST_WEAPONS),
    AfterValidator(lambda mounts: tuple(dict.fromkeys(mounts))),
]


class Shot(NamedTuple):
    """An attack that is ready to roll."""

    weapon: Text
    test: D20Test
    damage: str
    blow: Blow


class Attack(Aim):
    mode: Mode | None = None


class Fire(ByGunner, Attack):
    weapon: Count
    """Its place in the vehicle's list, from 0."""


class VehicleAttack(TypedDict):
    total: int
    hit: bool | None
    """Null if it is undecided, because the GM waived the need for a target."""
    damage: int
    """As rolled, before the target's defenses."""


@command("vehicle.fire", allow=gunner_or_captain, lengthy=True)
def fire(tx: Transaction, args: Fire) -> VehicleAttack:
    """Fire one of a vehicle's weapons from aboard it."""
    return _fire(gun_crew(tx, args, args.character), args, [args.weapon])[0]


class Broadside(Attack):
    weapons: Mounts
    """Their places in the vehicle's list, from 0."""


class BroadsideFired(TypedDict):
    shots: list[VehicleAttack]


@command("vehicle.broadside", allow=gunner_or_captain, lengthy=True)
def broadside(tx: Transaction, args: Broadside) -> BroadsideFired:
    """Have the hands fire several weapons at one target. If any cannot be fired, none is."""
    crew, most = gun_crew(tx, args, None), tx.context.options.limits.dice_in_roll
    damage = (weapons.mounted(crew.vehicle, mount)[0].damage for mount in args.weapons)
    if sum(formula.read(each).number_of_dice for each in damage) > most:
        raise Refusal("gun.too_many_dice", most=most)
    return {"shots": _fire(crew, args, args.weapons)}


@command("vehicle.strike", allow=its_driver, lengthy=True)
def strike(tx: Transaction, args: Attack) -> VehicleAttack:
    """Attack with heavy equipment, which was never meant for it. Advantage cancels out."""
    crew = gun_crew(tx, args, None)
    damage = weapons.heavy_equipment(crew.vehicle, tx.rules.vehicles)
    crew = crew._replace(gunner=seats.require_driver(crew.vehicle))
    crew.serve([weapons.EQUIPMENT])
    target = find_target(tx, args, crew.scene, crew.gunner.id)
    check = driving_check(tx, crew.vehicle, dc=target and target.ac, mode="disadvantage")
    test, blow = occupant_test(tx, crew.gunner.id, check), Blow(0, "bludgeoning", attack=True)
    if args.mode == "advantage":
        test = test.but(mode=None)
    return _attack(crew, target, [Shot(text("weapon.heavy_equipment"), test, damage, blow)])[0]


def aimed(crew: GunCrew, mount: int, target: Target | None, mode: Mode | None) -> Shot:
    """Advantage and long range cancel, whatever else bears on the roll."""
    tx, weapon = crew.tx, weapons.mounted(crew.vehicle, mount)[0]
    feet = None if crew.waived or target is None else target.feet
    far = feet is not None and weapons.is_long_shot(weapon, feet)
    skill, dc = tx.rules.vehicles.gunnery_skill, target and target.ac
    check = Check(skill=skill, dc=dc, mode="disadvantage" if far else mode)
    test = occupant_test(tx, crew.gunner.id, check)
    if far and mode == "advantage":
        test = test.but(mode=None)
    blow = Blow(0, weapon.damage_type, True, weapon.breaker, weapon.armor_piercing)
    return Shot(weapons.called(crew.vehicle, mount), test, weapon.damage, blow)


def _fire(crew: GunCrew, args: Attack, mounts: Sequence[int]) -> list[VehicleAttack]:
    vehicle = crew.vehicle
    for mount in mounts:
        vehicle = weapons.fire(vehicle, mount)
    crew.serve(mounts)
    target = find_target(crew.tx, args, crew.scene, crew.gunner.id)
    crew.tx.put(vehicle)
    return _attack(crew, target, [aimed(crew, mount, target, args.mode) for mount in mounts])


def _attack(crew: GunCrew, target: Target | None, shots: Sequence[Shot]) -> list[VehicleAttack]:
    """Roll every shot and then deal the hits, so that any malfunction's die comes last."""
    tx, first = crew.tx, len(crew.tx.reports)
    results: list[VehicleAttack] = []
    rolls: list[Roll] = []
    details, blows = [], []
    for shot in shots:
        attack, damage = weapons.resolve(shot.test.roll(tx.dice), shot.damage, tx.dice)
        amount = damage.total if damage else 0
        results.append({"total": attack.total, "hit": attack.success, "damage": amount})
        shown = [attack if target and target.has_open_ac else attack.but(dc=None), damage]
        rolls += (
            each.but(label=text("gun.of", weapon=shot.weapon, what=each.label))
            if len(shots) > 1
            else each
            for each in filter(None, shown)
        )
        if len(shots) == 1:
            details.append(_verdict(attack, damage, shot.blow))
        if damage:
            blows.append(shot.blow._replace(amount=amount))
    if len(shots) > 1 and target:
        details.append(text("gun.hits", hits=len(blows), shots=len(shots)))
    if target and target.feet is not None:
        details.insert(0, text("gun.range", feet=target.feet))
    if crew.waived:
        details.append(text("gun.waived"))

    creature = target.token if target and blows and not target.vehicle else None
    dealt, wounded = through_defenses(target, blows) if target and creature else (0, [])
    headline = _headline(crew, target, shots)
    tell_of(tx, crew.vehicle, headline, [*details, *wounded], rolls, crew.gunner.id)
    if creature:
        unseen = crew.vehicle.hidden or creature.hidden or name_for(ANYONE, crew.name) is None
        wound(tx, creature, dealt, unseen=unseen)
    if target and blows and target.vehicle:
        hit_with_all(tx, target.vehicle, blows)
    if target and name_for(ANYONE, target.name) is None:
        _keep_from_the_table(tx, first, target)
    return results


def _headline(crew: GunCrew, target: Target | None, shots: Sequence[Shot]) -> Text:
    name, at = crew.vehicle.name, target.name if target else text("gun.something")
    if len(shots) > 1:
        return text("gun.broadside", name=name, target=at)
    if target is None:
        return text("weapon.attacks", who=crew.name, weapon=shots[0].weapon, name=name)
    return text("gun.attacks", who=crew.name, weapon=shots[0].weapon, name=name, target=at)


def _verdict(attack: Roll, damage: Roll | None, blow: Blow) -> Text:
    if damage is None:
        return text("weapon.missed")
    said = "weapon.hit" if attack.success else "weapon.if_hit"
    return text(said, amount=damage.total, type=text(f"damage.{blow.damage_type}"))


def _keep_from_the_table(tx: Transaction, first: int, target: Target) -> None:
    """What befalls a hidden target is for the GM and those aboard it."""
    aboard = players_aboard(tx, target.vehicle) if target.vehicle else ()
    audience = Audience(users=tuple(sorted(aboard)))
    tx.reports[first:] = [
        each.but(audience=each.audience or audience) for each in tx.reports[first:]
    ]
