"""The immutable records that rules take and return."""

from collections.abc import Callable
from types import NoneType
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler
from pydantic_core import CoreSchema, PydanticUndefined

ONLY = "campaign"
"""The id of every singleton."""


class Record(BaseModel):
    """An immutable value, which is validated whenever it is made or copied."""

    model_config = ConfigDict(
        frozen=True,
        strict=True,
        extra="forbid",
        allow_inf_nan=False,
        defer_build=True,
        json_schema_serialization_defaults_required=True,
    )

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type[BaseModel], handler: GetCoreSchemaHandler, /
    ) -> CoreSchema:
        schema = handler(source)
        if not cls.__pydantic_complete__:
            _stop_lists_at_a_mistake(dict(handler.resolve_ref_schema(schema), type=None))
        return schema

    def but(self, **changes: Any) -> Self:
        """Return a copy that differs in the given fields."""
        return type(self)(**(self.as_dict() | changes))

    def as_dict(self) -> dict[str, Any]:
        """Its fields by name, without any cached property."""
        held = self.__dict__
        if held.keys() == self.__pydantic_fields__.keys():
            return held.copy()
        return {name: held[name] for name in self.__pydantic_fields__}

    def given(self, kind: "type[Record]") -> dict[str, Any]:
        """Those fields of `kind` that were not left out, by name."""
        given = self.model_fields_set
        return {name: getattr(self, name) for name in kind.model_fields if name in given}

    def hiding(self, *fields: str) -> Self:
        """Return a copy on which it is an error to read the given fields, or to copy it."""
        copy = self.model_copy()
        for name in fields:
            del copy.__dict__[name]
        return copy


R = TypeVar("R", bound=Record)


def changes_to(kind: type[Record]) -> Callable[[type[R]], type[R]]:
    """Let a subclass of `kind` leave out any of its fields. Read them only through `given`."""

    def loosen(changes: type[R]) -> type[R]:
        for name in kind.model_fields:
            field = changes.model_fields[name]
            field.default, field.default_factory = PydanticUndefined, NoneType
        return changes

    return loosen


def _stop_lists_at_a_mistake(schema: object) -> None:
    """Otherwise a long list of wrong entries makes an error of each, however short it should be."""
    if isinstance(schema, dict):
        if schema.get("type") in ("list", "tuple", "set", "frozenset") and "items_schema" in schema:
            schema["fail_fast"] = True
        if schema.get("type") != "model":  # a record within has seen to its own
            schema = list(schema.values())
    if isinstance(schema, list):
        for inner in schema:
            _stop_lists_at_a_mistake(inner)


class Entity(Record):
    """A record that a campaign keeps, under an id that is unique within its kind."""

    stored_as: ClassVar[str]
    """The kind's name in the database."""

    undoable: ClassVar[bool] = True
    """False for what mirrors Foundry or keeps the books, which undo must never roll back."""

    id: str

    @property
    def steady(self) -> Self:
        """Itself, `hiding` whatever changes from one moment of play to the next."""
        return self


class Singleton(Entity):
    """An entity that each campaign has exactly one of. Its defaults are a new campaign's."""

    id: str = ONLY
