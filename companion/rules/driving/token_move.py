"""A token's move in Foundry."""

from typing import Annotated, Literal, Self

from pydantic import Field

from companion.rules.change import Change
from companion.rules.driving.grid import Point
from companion.rules.fields import Id


class TokenMove(Change):
    kind: Literal["token_move"] = "token_move"
    scene: Id
    token: Id
    path: Annotated[tuple[Point, ...], Field(min_length=1)]
    """Where its center goes, beginning with where it was."""
    rotation: tuple[float, float] | None = None
    """Before and after, if it turns."""
    vehicle: Id | None = None
    """If the token is gone, one that this vehicle has on the scene moves in its place."""
    back: bool = False
    """Whether it takes back an earlier move, since which the token may have been moved by hand."""

    @property
    def replaces(self) -> tuple[tuple[str, ...], ...]:
        return ((),)

    @property
    def target(self) -> str:
        return f"Scene.{self.scene}.Token.{self.token}"

    @property
    def empty(self) -> bool:
        return len(set(self.path)) == 1 and self.rotation is None

    def inverse(self) -> Self:
        rotation = self.rotation and self.rotation[::-1]
        return self.but(path=self.path[::-1], rotation=rotation, back=not self.back)

    def then(self, later: Self) -> Self:
        turns = [each for each in (self.rotation, later.rotation) if each]
        rotation = (turns[0][0], turns[-1][1]) if turns else None
        return self.but(path=self.path + later.path[1:], rotation=rotation)
