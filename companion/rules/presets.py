"""Ways to begin. A preset is only house rules, and a GM can change any of it afterwards."""

from typing import Literal, NamedTuple

from companion.rules.subjects import Subject
from companion.rules.vehicles.catalogue import CatalogueRules

PresetName = Literal["seafaring", "level_up", "everything"]


class Preset(NamedTuple):
    without: tuple[Subject, ...] = ()
    technology: bool = True
    """Whether the catalogue has technological vehicles, which alone can be hotwired."""


PRESETS: dict[PresetName, Preset] = {
    "seafaring": Preset(without=("languages", "organizations"), technology=False),
    "level_up": Preset(without=("rests", "skills", "honor", "voyages")),
    "everything": Preset(),
}


def technology_in(catalogue: CatalogueRules) -> dict[str, list[str]]:
    """The keys of its technological `vehicles`, and of the `weapons` that only they mount."""
    modern = {key: each for key, each in catalogue.vehicles.items() if each.technological}
    older = (each for each in catalogue.vehicles.values() if not each.technological)
    mounted = {name for each in modern.values() for name in each.weapons}
    mounted -= {name for each in older for name in each.weapons}
    weapons = [key for key, each in catalogue.weapons.items() if each.name in mounted]
    return {"vehicles": list(modern), "weapons": weapons}
