"""A vehicle as it was built: the figures of its stat block."""

from typing import Annotated, Literal

from pydantic import Field

from companion.rules.fields import Count, Key, Name, Prose
from companion.rules.formula import Formula
from companion.rules.record import Record
from companion.rules.refusal import Refusal, look_up
from companion.rules.text import text
from companion.rules.vehicles.settings import HOLDS, DamageType, Hold, Positive, Size, VehicleRules

Terrain = Literal["land", "water", "air"]
Property = Literal[
    "all_terrain", "amphibious", "armed", "drawn", "drop", "heavy_equipment", "hover", "personal"
]
Room = Literal["passengers", Hold]

MOST_WEAPONS = 50

DamageTypes = Annotated[tuple[DamageType, ...], Field(max_length=20)]


class Weapon(Record):
    name: Name
    damage: Formula
    damage_type: DamageType
    range: Count
    long_range: Count | None = None
    shots: Positive = 1
    """How often it fires before it must be reloaded."""
    ammunition: Count = 0
    """The spare shots that it comes with."""
    hands: Positive = 1
    """How many unnamed hands it takes to serve it."""
    breaker: bool = False
    armor_piercing: bool = False


class Figures(Record):
    name: Name
    size: Size
    terrain: Terrain
    ac: Annotated[int, Field(ge=0, le=100)]
    hp: Positive
    speed: Count
    """Feet a round."""
    crew: Positive
    """The fewest who can work it, the driver among them."""
    journey_speed: Annotated[float, Field(ge=0, le=1e6)] | None = None
    """Miles an hour. Without it, a tenth of `speed` is used."""
    damage_threshold: Count = 0
    """An attack or effect that deals less does nothing."""
    sail: bool = False
    """Whether it needs the wind, and so makes no way in a calm."""
    military: bool = False
    technological: bool = False
    armor: Key | None = None
    properties: Annotated[tuple[Property, ...], Field(max_length=20)] = ()
    cost: Annotated[float, Field(ge=0, le=1e12)] | None = None
    """Gold pieces."""
    capacity: dict[Room, Count] = {}
    """Where the GM has overridden what its size allows."""
    notes: Prose = ""


class Design(Figures):
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=MOST_WEAPONS)] = ()
    immune_to: DamageTypes = ()
    """Beside what every vehicle is immune to."""

    @property
    def all_properties(self) -> list[Property]:
        """Whatever has a weapon is Armed."""
        armed: set[Property] = {"armed"} if self.weapons else set()
        return sorted(armed.union(self.properties))

    def has(self, wanted: Property) -> bool:
        return wanted in self.all_properties


def require_sound(figures: Figures, rules: VehicleRules, former: Design | None = None) -> None:
    """Refuse figures that the rules could not run. The `former` armor and weapons may stay."""
    mounted = former.weapons if former else ()
    if figures.armor and figures.armor != (former and former.armor):
        look_up(rules.armor, figures.armor, "vehicle.unknown_armor")
    if "heavy_equipment" in figures.properties and not rules.sizes[figures.size].heavy_equipment:
        raise Refusal("vehicle.too_small_for_equipment", size=text(f"size.{figures.size}"))
    for weapon in figures.weapons if isinstance(figures, Design) else ():
        if weapon not in mounted:
            require_ranges_in_order(weapon)


def require_ranges_in_order(weapon: Weapon) -> None:
    """Not a rule of `Weapon` itself, since one that breaks it may already be stored."""
    if weapon.long_range and weapon.long_range < weapon.range:
        raise Refusal("vehicle.long_range_too_short", weapon=weapon.name, least=weapon.range)


def immunities(design: Design, rules: VehicleRules) -> tuple[DamageType, ...]:
    return tuple(dict.fromkeys((*rules.immune_to, *design.immune_to)))


def full_journey_speed(design: Design, rules: VehicleRules) -> float | None:
    """Miles an hour when it is sound: its own figure, or else what its Speed comes to."""
    if design.journey_speed is None and design.speed:
        return design.speed / rules.speed_per_mph
    return design.journey_speed


def capacity(design: Design, rules: VehicleRules) -> dict[Room, int]:
    """Passengers ride in addition to the driver and crew."""
    size = rules.sizes[design.size]
    passengers, share = size.passengers + size.passengers_per_crew * design.crew, 1.0
    if design.has("personal"):
        passengers, share = 0, rules.personal_cargo_share
    holds: dict[Room, int] = {hold: int(size.holds[hold] * share) for hold in HOLDS}
    return {"passengers": passengers, **holds, **design.capacity}
