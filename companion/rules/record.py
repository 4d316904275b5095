"""The immutable records that rules take and return."""

from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict
from pydantic_core import CoreConfig

ONLY = "campaign"
"""The id of every singleton."""

STRICT = CoreConfig(strict=True, extra_fields_behavior="forbid", allow_inf_nan=False)


class Record(BaseModel):
    """An immutable, strictly validated value."""

    model_config = ConfigDict(
        frozen=True, strict=True, extra="forbid", allow_inf_nan=False, defer_build=True
    )

    def but(self, **changes: Any) -> Self:
        """Return a copy that differs in the given fields."""
        copy = object.__new__(type(self))  # as pickle does, at a third of model_copy's cost
        copy.__setstate__(
            {
                "__dict__": self.as_dict() | changes,
                "__pydantic_fields_set__": self.__pydantic_fields_set__,
                "__pydantic_extra__": None,
                "__pydantic_private__": None,
            }
        )
        return copy

    def as_dict(self) -> dict[str, Any]:
        """Its fields by name, without any cached property. Nobody may alter the result."""
        held, names = self.__dict__, self.__pydantic_fields__
        return held if len(held) == len(names) else {name: held[name] for name in names}


class Entity(Record):
    """A record that a campaign keeps, under an id that is unique within its kind."""

    stored_as: ClassVar[str]
    """The kind's name in the database. Changing it, or the fields, needs a migration."""

    undoable: ClassVar[bool] = True
    """False for what mirrors Foundry or keeps the books, which undo must never roll back."""

    id: str

    @property
    def steady(self) -> Self:
        """Itself, less whatever changes from one moment of play to the next."""
        return self


class Singleton(Entity):
    """An entity that each campaign has exactly one of. Its defaults are a new campaign's."""

    id: str = ONLY
