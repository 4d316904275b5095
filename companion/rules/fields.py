"""The forms that input may take, and the limits on its size."""

from operator import attrgetter
from typing import Annotated, NewType, cast

from pydantic import (
    AfterValidator,
    Field,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
)
from pydantic_core import PydanticKnownError
from pydantic_core.core_schema import ErrorType

from companion.rules.record import Record

Seconds = NewType("Seconds", int)
"""Game time: a length, or a moment counted from the world's zero."""

HOUR = Seconds(3_600)
DAY = Seconds(24 * HOUR)
YEAR = Seconds(36_525 * DAY // 100)


class Limits(Record):
    """How large input may be. Input is validated with these as its context."""

    name_length: int = 200
    text_length: int = 10_000
    dice_in_roll: int = 1_000
    advance_years: int = 100
    party_size: int = 100


def within(limit: str, unit: str, *, printable: bool = False) -> AfterValidator:
    """Hold a string or list to one of the `Limits`. What is already stored is not held to them."""
    most_in = attrgetter(limit)

    def check(value: str, info: ValidationInfo) -> str:
        if (limits := info.context) is not None and len(value) > (most := most_in(limits)):
            if isinstance(value, str):
                raise PydanticKnownError("string_too_long", {"max_length": most})
            raise ValueError(f"it may have at most {most:,} {unit}, and has {len(value):,}")
        if printable and not value.isprintable():
            raise ValueError("it may hold only printable characters")
        return value

    return AfterValidator(check)


def _not_blank(name: str, info: ValidationInfo) -> str:
    """Like the limits, this holds only for input."""
    if info.context is not None and name.isspace():
        raise PydanticKnownError("string_too_short", {"min_length": 1})
    return name


def as_first_type(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    """For a choice of types, which would otherwise make a mistake of each, under its own path."""
    try:
        return validate(value)
    except ValidationError as error:
        first = error.errors()[0]
        raise PydanticKnownError(cast(ErrorType, first["type"]), first.get("ctx")) from None


_Filled = Annotated[str, StringConstraints(min_length=1)]

Name = Annotated[_Filled, within("name_length", "characters"), AfterValidator(_not_blank)]
Prose = Annotated[str, within("text_length", "characters")]
Id = Annotated[_Filled, within("name_length", "characters", printable=True)]
Key = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_]*$", max_length=100)]

Count = Annotated[int, Field(ge=0, le=1_000_000)]
Amount = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Money = Annotated[int, Field(ge=-(2**53), le=2**53)]
"""A change in copper, or in one kind of coin. A hoard is larger than any `Amount`."""
Moment = Annotated[Seconds, Field(ge=-(2**53), le=2**53)]
"""Bounded by the whole numbers that JavaScript holds exactly."""
Seq = Annotated[int, Field(ge=0, le=2**53)]
"""An outcome's place in its campaign's log."""
