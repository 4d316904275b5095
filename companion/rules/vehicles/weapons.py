"""Firing and reloading a vehicle's weapons, and striking with its heavy equipment."""

from collections.abc import Callable, Collection
from fractions import Fraction

from companion.rules import formula
from companion.rules.d20 import FACES, D20Test
from companion.rules.dice import Dice, Roll
from companion.rules.odds import Odds
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text, verbatim
from companion.rules.vehicles.design import MOST_WEAPONS, Weapon
from companion.rules.vehicles.seats import hands_at, require_driver, require_whole
from companion.rules.vehicles.settings import VehicleRules
from companion.rules.vehicles.vehicle import Magazine, Vehicle

EQUIPMENT = -1
"""Stands for heavy equipment among the places of weapons."""


def called(vehicle: Vehicle, mount: int) -> Text:
    """Weapons of one name are numbered."""
    if mount == EQUIPMENT:
        return text("weapon.heavy_equipment")
    names = [weapon.name for weapon in vehicle.design.weapons]
    if names.count(name := names[mount]) == 1:
        return verbatim(name)
    return text("gun.numbered", weapon=name, number=names[: mount + 1].count(name))


def mounted(vehicle: Vehicle, mount: int) -> tuple[Weapon, Magazine]:
    require_whole(vehicle)
    if mount >= len(vehicle.magazines):
        raise Refusal("vehicle.no_such_weapon", name=vehicle.name)
    return vehicle.design.weapons[mount], vehicle.magazines[mount]


def require_loaded(vehicle: Vehicle, mount: int) -> None:
    if not mounted(vehicle, mount)[1].loaded:
        raise Refusal("vehicle.not_loaded", weapon=called(vehicle, mount))


def fire(vehicle: Vehicle, mount: int) -> Vehicle:
    require_loaded(vehicle, mount)
    magazine = vehicle.magazines[mount]
    return _holding(vehicle, mount, magazine.but(loaded=magazine.loaded - 1))


def require_reloadable(vehicle: Vehicle, mount: int) -> None:
    weapon, magazine = mounted(vehicle, mount)
    if magazine.loaded == weapon.shots:
        raise Refusal("vehicle.already_loaded", weapon=called(vehicle, mount))
    if not magazine.spare:
        raise Refusal("vehicle.no_ammunition", weapon=called(vehicle, mount))


def reload(vehicle: Vehicle, mount: int) -> Vehicle:
    require_reloadable(vehicle, mount)
    weapon, magazine = mounted(vehicle, mount)
    shots = min(weapon.shots - magazine.loaded, magazine.spare)
    magazine = magazine.but(loaded=magazine.loaded + shots, spare=magazine.spare - shots)
    return _holding(vehicle, mount, magazine)


def require_hands(vehicle: Vehicle, mounts: Collection[int], busy: int) -> int:
    """How many hands these weapons take. One who steers serves none."""
    needed = sum(mounted(vehicle, mount)[0].hands for mount in mounts)
    if needed > (free := max(0, hands_at(vehicle, "crew") - busy)):
        raise Refusal("gun.too_few_hands", name=vehicle.name, needed=needed, free=free)
    return needed


def is_long_shot(weapon: Weapon, feet: int) -> bool:
    """Beyond normal range is disadvantage, and beyond long range is refused."""
    if feet > (most := max(weapon.range, weapon.long_range or 0)):
        raise Refusal("gun.out_of_range", weapon=weapon.name, feet=feet, most=most)
    return feet > weapon.range


def restock(vehicle: Vehicle, mount: int, spare: int) -> Vehicle:
    return _holding(vehicle, mount, mounted(vehicle, mount)[1].but(spare=spare))


def serials(vehicle: Vehicle) -> list[int]:
    numbers = enumerate(each.serial for each in vehicle.magazines)
    return [mount if serial is None else serial for mount, serial in numbers]


def remounted(
    vehicle: Vehicle, weapons: tuple[Weapon, ...], formerly: tuple[int | None, ...], edition: int
) -> tuple[Magazine, ...]:
    """The magazines after a refit. Without `formerly`, a weapon is known by its likeness.

    `edition` is above 0 and unlike any earlier refit's, so that no serial is ever used again.
    """
    before, numbers = vehicle.design.weapons, serials(vehicle)
    was = _as_given(numbers, formerly) if formerly else _by_likeness(before, weapons)
    magazines = []
    for mount, weapon in enumerate(weapons):
        if (old := was.get(mount)) is None:
            magazine, serial = Magazine.full(weapon), edition * MOST_WEAPONS + mount
        else:
            magazine, serial = _fitted(vehicle.magazines[old], before[old], weapon), numbers[old]
        magazines.append(magazine.but(serial=None if serial == mount else serial))
    return tuple(magazines)


def _as_given(numbers: list[int], formerly: tuple[int | None, ...]) -> dict[int, int]:
    """The mount that each weapon had."""
    mounts: dict[int | None, int] = {serial: old for old, serial in enumerate(numbers)}
    return {mount: mounts.pop(each) for mount, each in enumerate(formerly) if each in mounts}


def _by_likeness(before: tuple[Weapon, ...], weapons: tuple[Weapon, ...]) -> dict[int, int]:
    left, was = dict(enumerate(before)), {}
    for likeness in _LIKENESSES:
        for mount, weapon in enumerate(weapons):
            alike = (old for old, each in left.items() if likeness(each) == likeness(weapon))
            if mount not in was and (old := next(alike, None)) is not None:
                was[mount] = old
                del left[old]
    return was


def _fitted(magazine: Magazine, before: Weapon, weapon: Weapon) -> Magazine:
    """Shots that no longer fit in the weapon join the spare ones."""
    spare = magazine.spare if weapon.ammunition == before.ammunition else weapon.ammunition
    over = max(0, magazine.loaded - weapon.shots)
    return magazine.but(loaded=magazine.loaded - over, spare=spare + over)


_LIKENESSES: tuple[Callable[[Weapon], object], ...] = (
    lambda weapon: weapon,
    lambda weapon: weapon.name,
    lambda weapon: weapon.model_dump(exclude={"name"}),
)
"""What a weapon is known again by, from the surest to the least sure."""


def heavy_equipment(vehicle: Vehicle, rules: VehicleRules) -> str:
    """Its damage dice. Using it is a vehicle action."""
    dice = rules.sizes[vehicle.design.size].heavy_equipment
    if not (dice and vehicle.design.has("heavy_equipment")):
        raise Refusal("vehicle.no_equipment", name=vehicle.name)
    require_driver(vehicle)
    return dice


def resolve(attack: Roll, damage: str, dice: Dice) -> tuple[Roll, Roll | None]:
    """Settle an attack, and roll its damage unless it missed.

    As in any attack, a 1 misses, and a 20 hits and rolls the dice twice.
    """
    face = next(die.value for die in attack.dice if die.kept)
    if face in (1, FACES):
        attack = attack.but(success=face == FACES)
    if attack.success is False:
        return attack, None
    total, label = formula.read(damage), text("weapon.damage")
    if face == FACES:
        total, label = total._replace(handfuls=total.handfuls * 2), text("weapon.critical")
    roll = total.roll(label, dice)
    return attack, roll.but(total=max(0, roll.total))


def chance_to_hit(attack: D20Test) -> Fraction:
    """As `resolve` settles it."""
    faces = attack.but(modifiers=(), bonus_dice=()).odds()
    between = Odds({face: ways for face, ways in faces.ways.items() if face not in (1, FACES)})
    bonuses = (formula.read(each.formula).odds() for each in attack.bonus_dice)
    totals = sum(bonuses, start=between).plus(attack.bonus)
    enough = totals.chance(lambda total: total >= (attack.dc or 0)) if between.ways else 0
    return faces.chance(FACES.__eq__) + faces.chance(between.ways.__contains__) * enough


def _holding(vehicle: Vehicle, mount: int, magazine: Magazine) -> Vehicle:
    magazines = vehicle.magazines
    return vehicle.but(magazines=(*magazines[:mount], magazine, *magazines[mount + 1 :]))
