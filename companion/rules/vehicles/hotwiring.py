"""Hotwiring: a pool of dice that lets a hacker drive until it runs out."""

from companion.rules.dice import Dice, Die, Roll, add_up
from companion.rules.fields import Seconds
from companion.rules.refusal import Refusal
from companion.rules.text import text
from companion.rules.vehicles.seats import may_drive, require_whole
from companion.rules.vehicles.settings import HotwiringRules
from companion.rules.vehicles.vehicle import Hack, Vehicle


def require_technological(vehicle: Vehicle) -> None:
    if not vehicle.design.technological:
        raise Refusal("vehicle.not_technological", name=vehicle.name)


def require_locked(vehicle: Vehicle) -> None:
    require_whole(vehicle)
    require_technological(vehicle)
    if vehicle.locked_to is None:
        raise Refusal("vehicle.not_locked", name=vehicle.name)


def require_open_to(vehicle: Vehicle, hacker: str, name: str) -> None:
    require_locked(vehicle)
    if may_drive(vehicle, hacker):
        raise Refusal("vehicle.may_already_drive", name=vehicle.name, hacker=name)
    if hacker in vehicle.hacks:
        raise Refusal("vehicle.locked_out", name=vehicle.name, hacker=name)


def difficulty(vehicle: Vehicle, rules: HotwiringRules) -> int:
    return rules.military_dc if vehicle.design.military else rules.civilian_dc


def pool(roll: Roll, modifier: int, rules: HotwiringRules) -> int:
    """The dice that a check wins. A failure wins none."""
    if not roll.success:
        return 0
    return max(rules.least_dice, roll.total // rules.total_per_die + modifier)


def holding(dice: int, now: int, rules: HotwiringRules) -> Hack:
    return Hack(dice=dice, next_roll_at=Seconds(now + rules.roll_every_minutes * 60))


def roll_pool(hack: Hack, rules: HotwiringRules, dice: Dice) -> Roll:
    """Dice that leave the pool are not kept, and the total is the number that remain."""
    naturals = [dice.roll(rules.faces) for _ in range(hack.dice)]
    rolled = [
        Die(faces=rules.faces, natural=natural, value=natural, kept=natural < rules.faces)
        for natural in naturals
    ]
    left = sum(die.kept for die in rolled)
    return add_up(text("hotwire.dice_left"), rolled).but(total=left)
