"""The immutable records that rules take and return."""

from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict

ONLY = "campaign"
"""The id of every singleton."""


class Record(BaseModel):
    """An immutable, strictly validated value."""

    model_config = ConfigDict(
        frozen=True, strict=True, extra="forbid", allow_inf_nan=False, defer_build=True
    )

    def but(self, **changes: Any) -> Self:
        """Return a copy that differs in the given fields."""
        copy = self.model_copy(update=changes)
        for cached in vars(copy).keys() - self.__pydantic_fields__.keys():
            del vars(copy)[cached]  # worked out from the old fields
        return copy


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
