"""Making an actor a vehicle. Foundry does that by itself, so it is asked only to take it back."""

from typing import Literal, Self

from companion.rules.change import Change
from companion.rules.fields import Id, Prose


class Adoption(Change):
    kind: Literal["adoption"] = "adoption"
    vehicle: Id
    actor_was: Prose
    """What `vehicle.create` was given."""
    undone: bool = False

    @property
    def target(self) -> str:
        return self.vehicle

    @property
    def empty(self) -> bool:
        return False

    def inverse(self) -> Self:
        return self.but(undone=not self.undone)

    def then(self, later: Self) -> Self:
        return later
