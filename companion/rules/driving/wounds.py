"""What a collision or a weapon does to a creature."""

from typing import Literal, Self

from companion.rules.change import Change
from companion.rules.driving.scene import Defenses
from companion.rules.fields import Amount, Id


class Wound(Change):
    """Amounts to add to the hit points of an actor that has no sheet here, such as a monster."""

    kind: Literal["wound"] = "wound"
    creature: Id
    hp: Amount = 0
    temp_hp: Amount = 0

    @property
    def target(self) -> str:
        return self.creature

    @property
    def empty(self) -> bool:
        return not (self.hp or self.temp_hp)

    def inverse(self) -> Self:
        return self.but(hp=-self.hp, temp_hp=-self.temp_hp)

    def then(self, later: Self) -> Self:
        return self.but(hp=self.hp + later.hp, temp_hp=self.temp_hp + later.temp_hp)


def through(creature: Defenses, damage: int) -> int:
    """In order: a flat modifier, resistance (rounding down), vulnerability, and a threshold."""
    if "immune" in creature.defenses:
        return 0
    damage = max(0, damage + creature.damage_modifier)
    if "resistant" in creature.defenses:
        damage //= 2
    if "vulnerable" in creature.defenses:
        damage *= 2
    return damage if damage >= creature.damage_threshold else 0


def losses(damage: int, temp_hp: int) -> tuple[int, int]:
    """The hit points and the temporary ones lost. Temporary ones go first."""
    absorbed = min(damage, temp_hp)
    return damage - absorbed, absorbed
