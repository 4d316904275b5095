"""Damage to a vehicle, and the malfunction that comes at half its hit points."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from companion.rules.dice import Dice, Die, Roll, add_up
from companion.rules.text import Text, text
from companion.rules.vehicles.design import full_journey_speed, immunities
from companion.rules.vehicles.settings import DamageType, Malfunction, VehicleRules
from companion.rules.vehicles.vehicle import Vehicle


class Blow(NamedTuple):
    amount: int
    damage_type: DamageType | None
    """None for damage that is already past any immunity."""
    attack: bool = False
    breaker: bool = False
    armor_piercing: bool = False
    left_out: tuple[DamageType, ...] = ()
    """The types that immunity has already taken out of `amount`."""


class Harm(NamedTuple):
    """A vehicle after it was damaged, with the working."""

    vehicle: Vehicle
    taken: int
    """The damage that got through, without what a malfunction then cost."""
    details: tuple[Text, ...] = ()
    rolls: tuple[Roll, ...] = ()


def strike(vehicle: Vehicle, blow: Blow, rules: VehicleRules, dice: Dice) -> Harm:
    """Deal what gets through of a blow."""
    amount, details = through_defenses(vehicle, blow, rules)
    harm = lose_hp(vehicle, amount, rules, dice)
    return harm._replace(details=(*details, *harm.details))


def through_defenses(vehicle: Vehicle, blow: Blow, rules: VehicleRules) -> tuple[int, list[Text]]:
    """Put damage through immunities, Breaker, armor, resistance and the threshold, in order."""
    kind = text(f"damage.{blow.damage_type}")
    if blow.damage_type in (*immunities(vehicle.design, rules), *vehicle.also_immune_to):
        return 0, [text("vehicle.immune", type=kind)]
    amount = blow.amount
    details = [text("vehicle.immune", type=text(f"damage.{each}")) for each in blow.left_out]
    armor = rules.armor.get(vehicle.design.armor or "")
    unattended = not (vehicle.occupants or vehicle.hands)
    if blow.breaker and unattended and not (armor and armor.immune_to_breaker):
        amount *= rules.breaker_multiplier
        details.append(text("vehicle.breaker", amount=amount))
    if blow.attack and armor:
        ignored = rules.piercing_ignores if blow.armor_piercing else 0
        if stopped := min(amount, max(0, armor.reduction - ignored)):
            amount -= stopped
            details.append(text("vehicle.armor_stops", armor=armor.name, amount=stopped))
    if blow.damage_type in vehicle.resistant_to:
        amount //= 2
        details.append(text("gun.defense.resistant", other=vehicle.name, type=kind))
    if blow.damage_type in vehicle.vulnerable_to:
        amount *= 2
        details.append(text("gun.defense.vulnerable", other=vehicle.name, type=kind))
    if 0 < amount < (threshold := vehicle.design.damage_threshold):
        details.append(text("vehicle.below_threshold", amount=amount, threshold=threshold))
        amount = 0
    return amount, details


def strike_with_all(
    vehicle: Vehicle, blows: Iterable[Blow], rules: VehicleRules, dice: Dice
) -> Harm:
    """Armor and the threshold count against each blow by itself."""
    whole = Harm(vehicle, 0)
    for blow in blows:
        harm = strike(whole.vehicle, blow, rules, dice)
        details, rolls = whole.details + harm.details, whole.rolls + harm.rolls
        whole = Harm(harm.vehicle, whole.taken + harm.taken, details, rolls)
    return whole


def lose_hp(vehicle: Vehicle, amount: int, rules: VehicleRules, dice: Dice) -> Harm:
    """Take hit points that nothing reduces. Crossing the line rolls a malfunction."""
    damaged = _less(vehicle, amount)
    if damaged.destroyed or not damaged.hp <= malfunction_line(vehicle, rules) < vehicle.hp:
        return Harm(damaged, amount)
    faces = len(rules.malfunctions)
    natural = dice.roll(faces)
    roll = add_up(text("vehicle.malfunction"), [Die(faces=faces, natural=natural, value=natural)])
    key = list(rules.malfunctions)[natural - 1]
    damaged, details = _malfunction(damaged, key, rules.malfunctions[key])
    return Harm(damaged, amount, details, (roll,))


def malfunction_line(vehicle: Vehicle, rules: VehicleRules) -> int:
    """Dropping to these hit points, or fewer, causes a malfunction."""
    return int(vehicle.design.hp * rules.malfunction_at_share)


def journey_speed(vehicle: Vehicle, rules: VehicleRules) -> float | None:
    """Miles an hour in its present condition, if it has any speed to go by."""
    if (speed := full_journey_speed(vehicle.design, rules)) is None:
        return None
    faults = vehicle.faults(rules).values()
    return speed * prod(0 if fault.immobile else fault.journey_share for fault in faults)


def lasting_effects(malfunction: Malfunction) -> list[Text]:
    """What a malfunction does until it is repaired."""
    lost, kept = round(malfunction.failed_move_share * 100), round(malfunction.journey_share * 100)
    effects = (
        (malfunction.immobile, text("malfunction.immobile")),
        (malfunction.no_brakes, text("malfunction.no_brakes", percent=lost)),
        (malfunction.journey_share < 1, text("malfunction.slow_journey", percent=kept)),
        (malfunction.turns_need_check, text("malfunction.turns_need_check")),
    )
    return [effect for applies, effect in effects if applies]


def _malfunction(
    vehicle: Vehicle, key: str, malfunction: Malfunction
) -> tuple[Vehicle, tuple[Text, ...]]:
    details = [text("malfunction.suffered", name=malfunction.name), *lasting_effects(malfunction)]
    if hp := int(vehicle.design.hp * malfunction.hp_lost_share):
        details.append(text("malfunction.hp_lost", amount=hp))
    if supply := int(vehicle.cargo["supply"] * malfunction.supply_lost_share):
        details.append(text("malfunction.supply_lost", amount=supply))
    vehicle = vehicle.but(
        malfunctions=tuple(dict.fromkeys((*vehicle.malfunctions, key))),
        momentum=vehicle.momentum and not malfunction.immobile,
        cargo={**vehicle.cargo, "supply": vehicle.cargo["supply"] - supply},
    )
    return _less(vehicle, hp), tuple(details)


def _less(vehicle: Vehicle, amount: int) -> Vehicle:
    hp = max(0, vehicle.hp - amount)
    return vehicle.but(hp=hp, momentum=vehicle.momentum and hp > 0)
