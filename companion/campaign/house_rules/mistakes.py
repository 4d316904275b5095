"""Saying what is wrong with house rules: the field, and the form that it accepts."""

import re
from difflib import get_close_matches

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from companion.campaign.engine.pipeline.request import (
    MOST_QUOTED,
    MOST_READ,
    errors_in,
    refusal_for,
)
from companion.rules.mistakes import problem_in
from companion.rules.record import Record
from companion.rules.shape import Path, Shape, can_be_removed, shape_at
from companion.rules.text import Text, text

_BOUNDS = {
    "greater_than": "gt",
    "less_than": "lt",
    "too_short": "min_length",
    "too_long": "max_length",
}


class Mistake(Record):
    path: tuple[str | int, ...]
    problem: Text
    """Reads on from the field's name: "must be a number"."""
    for_a_file: Text | None = None
    """Said instead of a file, which has keys where the form has lists and words."""

    @property
    def in_full(self) -> Text:
        field = ".".join(map(str, self.path))[:MOST_QUOTED]
        return text("rules.mistake", field=field, problem=self.for_a_file or self.problem)


def mistakes_in(error: ValidationError) -> list[Mistake]:
    if error.error_count() > MOST_READ:
        raise refusal_for(error, "rules.mistaken", file=text("rules.the_change"))
    found = map(_mistake, errors_in(error))
    return list({each.path: each for each in found}.values())


def _mistake(error: ErrorDetails) -> Mistake:
    path, kind = error["loc"], error["type"]
    if kind == "unknown_entry":
        named = error["ctx"]
        return Mistake(
            path=named["field"],
            problem=text("rules.must.choose_again"),
            for_a_file=text("rules.must.exist", key=named["key"], known=named["known"]),
        )
    if path[-1:] == ("[key]",) or kind == "extra_forbidden":
        path = path[:-1] if path[-1] == "[key]" else path
        return Mistake(path=path, problem=_unknown(str(path[-1]), shape_at(path[:-1])))
    while (shape := shape_at(path)) is None:  # a choice of types adds steps of its own
        path = path[:-1]
    if kind == "string_pattern_mismatch" and error["input"] and not shape.refers_to:
        problem = text("rules.must.english")
        return Mistake(path=path, problem=problem, for_a_file=text("rules.must.key"))
    if kind == "value_error":
        problem = text("rules.must.obey", words=error["msg"].removeprefix("Value error, "))
    elif kind == "string_too_long":
        problem = problem_in(error)
    elif shape.kind == "key" and error["input"] == "":
        problem = text("rules.must.text")
    elif kind in _BOUNDS:
        problem = text(f"rules.must.{kind}", bound=_plain(error["ctx"][_BOUNDS[kind]]))
    else:
        problem = _accepted_form(shape, path)
        if _needs_unquoting(shape, error["input"]):
            problem = text("rules.must.unquoted", problem=problem)
    return Mistake(path=path, problem=problem)


def _needs_unquoting(shape: Shape, given: object) -> bool:
    """A half-typed number arrives as text too, and has no quotation marks to lose."""
    if not isinstance(given, str):
        return False
    return shape.kind == "switch" or (
        shape.kind == "number" and bool(re.fullmatch(r"-?[\d.]+", given))
    )


def _unknown(key: str, parent: Shape | None) -> Text:
    if parent is None or not parent.fields:
        return text("rules.must.key")
    if near := get_close_matches(key, parent.fields, n=1):
        return text("rules.must.misspelt", near=near[0])
    return text("rules.must.known", known=list(parent.fields))


def _accepted_form(shape: Shape, path: Path) -> Text:
    if shape.kind == "group" and not can_be_removed(path):
        return text("rules.must.fixed_group")
    if shape.options:
        return text(f"rules.must.{shape.kind}", options=list(shape.options))
    if shape.kind != "number":
        return text(f"rules.must.{shape.kind}")
    number = text("rules.whole_number" if shape.whole else "rules.number")
    if shape.least is None or shape.most is None:
        bound = shape.most if shape.least is None else shape.least
        key = "any" if bound is None else "up_to" if shape.least is None else "from"
        return text(f"rules.must.number_{key}", number=number, bound=_plain(bound or 0))
    least, most = _plain(shape.least), _plain(shape.most)
    return text("rules.must.number_between", number=number, least=least, most=most)


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number
