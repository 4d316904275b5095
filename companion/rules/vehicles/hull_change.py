"""A change to the hit points of a vehicle's actor. Amounts, so that one applied late loses none."""

from typing import Literal, Self

from companion.rules.change import Change
from companion.rules.fields import Amount, Id


class HullChange(Change):
    kind: Literal["hull"] = "hull"
    vehicle: Id
    hp: Amount = 0
    max_hp: Amount = 0

    @property
    def target(self) -> str:
        return self.vehicle

    @property
    def empty(self) -> bool:
        return not (self.hp or self.max_hp)

    def inverse(self) -> Self:
        return self.but(hp=-self.hp, max_hp=-self.max_hp)

    def then(self, later: Self) -> Self:
        return self.but(hp=self.hp + later.hp, max_hp=self.max_hp + later.max_hp)
