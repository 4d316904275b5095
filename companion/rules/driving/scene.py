"""A scene as a GM's Foundry reads it. Positions are the centers of tokens, in pixels."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints

from companion.rules.driving.grid import Grid, Pixels, Point
from companion.rules.driving.route import Pose
from companion.rules.driving.token_move import TokenMove
from companion.rules.fields import Amount, Count
from companion.rules.record import Record
from companion.rules.vehicles.collisions import Bulk
from companion.rules.vehicles.settings import DamageType

# A scene has thousands of these, and the checks of `fields.Id` each cost a call into Python.
Label = Annotated[str, StringConstraints(max_length=200)]
Reference = Annotated[str, StringConstraints(pattern=r"^[ -~]+$", max_length=200)]
Spaces = Annotated[float, Field(gt=0, le=1_000)]
Defense = Literal["immune", "resistant", "vulnerable"]


def _in_groups_of(size: int, *, least: int) -> AfterValidator:
    def check(numbers: tuple[float, ...]) -> tuple[float, ...]:
        if len(numbers) % size or len(numbers) < least:
            raise ValueError(f"it needs numbers in groups of {size}, and at least {least}")
        return numbers

    return AfterValidator(check)


class Defenses(Record):
    """Against one type of damage."""

    defenses: Annotated[tuple[Defense, ...], Field(max_length=3)] = ()
    damage_modifier: Amount = 0
    damage_threshold: Count = 0


class Token(Defenses):
    """Its own defenses are those against bludgeoning damage."""

    id: Reference
    actor: Reference
    name: Label
    x: Pixels
    y: Pixels
    size: Bulk = "medium"
    width: Spaces = 1
    """In spaces."""
    height: Spaces = 1
    """In spaces, from nose to tail."""
    rotation: Annotated[float, Field(ge=-360, le=360)] = 0
    """Degrees clockwise from south."""
    elevation: float = 0
    level: Label = ""
    hidden: bool = False
    immovable: bool = False
    down: bool = False
    """A creature that is dead or at 0 hit points, and so is no obstacle."""
    carried_by: Label | None = None
    """The token with which another module moves this one."""
    ac: Count = 10
    temp_hp: Count = 0
    other_defenses: dict[DamageType, Defenses] = {}
    """Against the other types that weapons in play deal."""

    def against(self, kind: DamageType) -> Defenses:
        return self if kind == "bludgeoning" else self.other_defenses.get(kind, Defenses())

    @property
    def pose(self) -> Pose:
        return Pose(self.x, self.y, self.rotation)

    @property
    def long(self) -> bool:
        """Whether its space turns with it."""
        return self.width != self.height


class Walls(Record):
    lines: Annotated[tuple[Pixels, ...], _in_groups_of(4, least=4)]
    """x and y of one end and then of the other, wall after wall."""
    one_way: Literal["left", "right"] | None = None
    """The only side that they block from, as seen on the map from a wall's first end."""
    levels: tuple[Label, ...] = ()
    """Empty for all of them."""


class DifficultTerrain(Record):
    rings: tuple[Annotated[tuple[Pixels, ...], _in_groups_of(2, least=6)], ...]
    """Outlines as x, y, x, y. One inside another is a hole."""
    levels: tuple[Label, ...] = ()


class Combat(Record):
    id: Label
    round: Count
    acting: Label | None = None
    """The actor whose turn it is."""
    combatants: tuple[Label, ...] = ()


class Scene(Record):
    """A map. Its width and height are the canvas's, and positions are in pixels."""

    width: Annotated[Pixels, Field(gt=0)]
    height: Annotated[Pixels, Field(gt=0)]
    grid: Grid = Grid()
    combat: Combat | None = None
    tokens: Annotated[tuple[Token, ...], Field(fail_fast=True)] = ()
    walls: tuple[Walls, ...] = ()
    difficult: tuple[DifficultTerrain, ...] = ()

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.width and 0 <= point[1] <= self.height

    def joined(self, more: "Scene") -> Self:
        """With the contents of a further part of the same scene."""
        return self.but(
            tokens=self.tokens + more.tokens,
            walls=self.walls + more.walls,
            difficult=self.difficult + more.difficult,
        )

    def after(self, moves: Iterable[TokenMove]) -> Self:
        last = {move.token: move for move in moves}
        return self.but(
            tokens=tuple(
                _moved(token, last[token.id]) if token.id in last else token
                for token in self.tokens
            )
        )


def _moved(token: Token, move: TokenMove) -> Token:
    x, y = move.path[-1]
    return token.but(x=x, y=y, rotation=move.rotation[1] if move.rotation else token.rotation)
