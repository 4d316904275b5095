"""The catalogue: models of vehicle to pick from, and the weapons that they carry."""

from collections.abc import Collection, Iterable
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, model_validator

from companion.rules.fields import Key, Name
from companion.rules.names import comparable
from companion.rules.record import Record, Singleton
from companion.rules.vehicles.design import MOST_WEAPONS, Design, Figures, Weapon

Source = Literal["published", "srd", "ours", "imported"]


class Model(Figures):
    source: Source = "ours"
    weapons: Annotated[tuple[Name, ...], Field(max_length=MOST_WEAPONS)] = ()


Listed = TypeVar("Listed", Model, Weapon)


def by_name(*lists: Iterable[Listed]) -> dict[str, Listed]:
    """A later entry replaces an earlier one of the same name."""
    return {comparable(each.name): each for entries in lists for each in entries}


class CatalogueRules(Record):
    vehicles: dict[Key, Model]
    weapons: dict[Key, Weapon]

    @model_validator(mode="after")
    def _weapons_are_listed(self) -> Self:
        known = by_name(self.weapons.values())
        for model in self.vehicles.values():
            for name in model.weapons:
                if comparable(name) not in known:
                    raise ValueError(
                        f"{model.name} carries {name}, which is not a weapon of the house rules"
                    )
        return self


class Imports(Singleton):
    """What the GM has brought in from their own books, as `by_name` files it."""

    stored_as = "catalogue_imports"

    vehicles: dict[str, Model] = {}
    weapons: dict[str, Weapon] = {}

    @property
    def count(self) -> int:
        return len(self.vehicles) + len(self.weapons)


class Catalogue:
    """The ruleset's catalogue with the imports laid over it."""

    def __init__(self, rules: CatalogueRules, imports: Imports, armor: Collection[str]) -> None:
        self._armor = armor
        self.vehicles = by_name(rules.vehicles.values(), imports.vehicles.values())
        self.weapons = by_name(rules.weapons.values(), imports.weapons.values())

    def design(self, model: Model) -> Design:
        """A weapon or an armor that the house rules no longer list is left off."""
        carried = (self.weapons.get(comparable(name)) for name in model.weapons)
        figures = {field: getattr(model, field) for field in Figures.model_fields}
        figures["armor"] = model.armor if model.armor in self._armor else None
        return Design(**figures, weapons=tuple(filter(None, carried)))
