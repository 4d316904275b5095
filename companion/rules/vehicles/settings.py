"""The ruleset's figures for vehicles."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from companion.rules.abilities import Ability, Score
from companion.rules.fields import Amount, Count, Key, Name
from companion.rules.formula import Formula
from companion.rules.record import Record

Size = Literal["small", "medium", "large", "huge", "gargantuan", "titanic"]
Hold = Literal["supply", "bulky", "pounds"]
DamageType = Literal[
    "acid",
    "bludgeoning",
    "cold",
    "fire",
    "force",
    "lightning",
    "necrotic",
    "piercing",
    "poison",
    "psychic",
    "radiant",
    "slashing",
    "thunder",
]

SIZES: tuple[Size, ...] = get_args(Size)
HOLDS: tuple[Hold, ...] = get_args(Hold)

Share = Annotated[float, Field(ge=0, le=1)]
Positive = Annotated[Count, Field(ge=1)]
Tools = Annotated[tuple[Key, ...], Field(min_length=1)]


class SizeRules(Record):
    score: Score
    """Both Strength and Constitution."""
    passengers: Count = 0
    passengers_per_crew: Count = 0
    holds: dict[Hold, Count]
    maneuver_dc: Count
    collision: Formula
    heavy_equipment: Formula | None = None


class Armor(Record):
    name: Name
    reduction: Count
    cover: Literal["half", "three_quarters", "full"]
    immune_to_breaker: bool = False


class Malfunction(Record):
    """It states only what it does. The shares lost are lost at once; the rest last until repair."""

    name: Name
    hp_lost_share: Share = 0
    supply_lost_share: Share = 0
    immobile: bool = False
    no_brakes: bool = False
    """It cannot brake, and each move needs a maneuver check with disadvantage."""
    failed_move_share: Share = 0
    """The share of maximum HP that failing that check costs."""
    journey_share: Share = 1
    turns_need_check: bool = False


class RepairRules(Record):
    tools: Tools
    patch_ability: Ability
    patch_minutes: Count
    patch_dc: Count
    patch_restores: Formula
    good_patch_dc: Count
    good_patch_restores: Formula


class PortRepairRules(Record):
    days_per_hp: Annotated[float, Field(ge=0, le=1_000)]
    gold_per_hp: Annotated[float, Field(ge=0, le=1e6)]
    shipyard_share: Share
    """Of both the time and the price."""
    malfunction_days: Count


class HotwiringRules(Record):
    tools: Tools
    ability: Ability
    civilian_dc: Count
    military_dc: Count
    total_per_die: Positive
    least_dice: Annotated[int, Field(ge=1, le=100)]
    faces: Annotated[int, Field(ge=2, le=100)]
    roll_every_minutes: Positive


class VehicleRules(Record):
    gunnery_skill: Key
    immune_to: tuple[DamageType, ...]
    malfunction_at_share: Share
    personal_cargo_share: Share
    breaker_multiplier: Positive
    piercing_ignores: Count
    crew_bonus: Amount
    speed_per_mph: Positive
    rest_site_afloat: Key
    sizes: dict[Size, SizeRules]
    armor: dict[Key, Armor]
    malfunctions: Annotated[dict[Key, Malfunction], Field(min_length=1, max_length=100)]
    repair: RepairRules
    port_repair: PortRepairRules
    hotwiring: HotwiringRules
