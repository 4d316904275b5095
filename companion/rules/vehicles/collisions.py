"""Collisions: each side takes bludgeoning damage by the other's size."""

from typing import Literal, NamedTuple

from companion.rules import formula
from companion.rules.dice import Dice, Roll, add_up
from companion.rules.text import Text, text
from companion.rules.vehicles.settings import SIZES, Size, VehicleRules

Bulk = Literal["tiny"] | Size
Obstacle = Bulk | Literal["wall"]


class Collision(NamedTuple):
    taken: Roll
    dealt: Roll
    stopped: bool


def collide(size: Size, other: Obstacle, rules: VehicleRules, dice: Dice) -> Collision:
    """Roll the damage taken, then the damage dealt. A wall returns the vehicle's own."""
    wall = other == "wall"
    taken = impact(size if other == "wall" else other, text("collision.taken"), rules, dice)
    dealt = impact("tiny" if wall else size, text("collision.dealt"), rules, dice)
    return Collision(taken, dealt, stops(size, other))


def stops(size: Size, other: Obstacle) -> bool:
    """Whether the other stops the vehicle. If not, it is shunted aside."""
    return other == "wall" or (other != "tiny" and SIZES.index(other) >= SIZES.index(size))


def impact(size: Bulk, label: Text, rules: VehicleRules, dice: Dice) -> Roll:
    """The damage that something of this size deals."""
    if size == "tiny":
        return add_up(label, ())
    roll = formula.read(rules.sizes[size].collision).roll(label, dice)
    return roll.but(total=max(0, roll.total))
