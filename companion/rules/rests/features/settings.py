"""The ruleset's features. Each has one or more of the kinds of benefit below."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from companion.rules.abilities import Ability
from companion.rules.fields import Count, Key, Name
from companion.rules.record import Record
from companion.rules.sheet import Edition, Faces

PerLevel = Annotated[float, Field(ge=0, le=100)]


class SlotRecovery(Record):
    """Spell slots of the player's choice, once between long rests."""

    per_level: PerLevel
    """What the slots' levels may add up to, for each level of the class. It rounds up."""
    highest_slot: Annotated[int, Field(ge=1, le=20)]


class HitDiceTrade(Record):
    charges: Annotated[Count, Field(ge=1)]
    """For each hit die given up."""
    ability: Ability
    """Its modifier is the most dice that can be given up."""


class ChargeRecovery(Record):
    """Charges of a class pool, on finishing a short rest."""

    pools: tuple[Key, ...]
    """What the pool may be called. The first that the sheet has is the one."""
    amount: Count = 0
    per_level: PerLevel = 0
    """More for each level of the class. It rounds down."""
    for_hit_dice: HitDiceTrade | None = None
    once: bool = False
    """Whether it is the player's choice, once between long rests, and not part of every one."""


class SongDie(Record):
    level: Count
    faces: Faces


class Easing(Record):
    track: Key
    levels: Count
    up_to: Count | None = None
    """The highest level that it eases."""


class Feature(Record):
    name: Name
    identifier: Key | None = None
    """What sheets call it, if not by its own key."""
    editions: tuple[Edition, ...] = ()
    """Those whose feature of this name it is. Empty is all of them."""
    character_class: Key | None = None
    from_level: Count | None = None
    """When the class gives it, for a sheet that lists no features."""
    slots: SlotRecovery | None = None
    charges: ChargeRecovery | None = None
    song: tuple[SongDie, ...] = ()
    """The die that it adds for all who spend hit dice, from each level of the class."""
    hit_die_multiplier: Annotated[int, Field(ge=1, le=10)] = 1
    eases: Easing | None = None
    """On a short rest."""
    inspires: bool = False
    """On a long rest."""
    long_rest_hours: Annotated[float, Field(gt=0, le=24 * 366)] | None = None
    """On land."""

    @property
    def is_chosen(self) -> bool:
        return bool(self.slots or (self.charges and self.charges.once))

    @model_validator(mode="after")
    def _recovers_one_thing(self) -> Self:
        if self.slots and self.charges:
            raise ValueError("a feature may recover slots or charges, but not both")
        if self.charges and self.charges.for_hit_dice and not self.charges.once:
            raise ValueError("charges that cost hit dice must come once between long rests")
        return self
