"""Reading one cell, as books print it and people type it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from companion.rules.refusal import Refusal

T = TypeVar("T")

FEET = {"": 1.0, "ft": 1, "feet": 1, "foot": 1} | dict.fromkeys(("m", "metres", "meters"), 10 / 3)
MILES_AN_HOUR = {"": 1.0, "mph": 1, "kph": 0.625, "kmh": 0.625}
GOLD = {"": 1.0, "gp": 1, "gold": 1, "pp": 10, "ep": 0.5, "sp": 0.1, "cp": 0.01}
PLAIN = dict.fromkeys(("", "hp", "lb", "lbs", "pounds", "shot", "shots", "rounds"), 1.0)

_YES = dict.fromkeys(("yes", "y", "true", "x", "1"), True)
_NO = dict.fromkeys(("no", "n", "false", "0"), False)
_MINUS = ("-", "\N{MINUS SIGN}")
_QUANTITY = re.compile(r"([0-9](?:[0-9.,'’ ]{0,20}[0-9])?)([eE][-+]?[0-9]{1,2})?([^0-9]*)")
_FORMS = (
    re.compile(r"([0-9]+)(?:[.,]([0-9]{1,2}|[0-9]{4,}))?"),
    re.compile(r"([1-9][0-9]{0,2}(?:[,'’ ][0-9]{3})+)(?:\.([0-9]+))?"),
    re.compile(r"([1-9][0-9]{0,2}(?:[.'’ ][0-9]{3})+),([0-9]+)"),
    re.compile(r"([1-9][0-9]{0,2}(?:\.[0-9]{3}){2,})()"),
    re.compile(r"(0)[.,]([0-9]+)"),
)
_ONE_GROUP = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
_DECIMALS = re.compile(r"[0-9][0-9.,'’ ]{0,20}?([.,])[0-9]{1,2}(?![0-9.,]|d[0-9])")


def squashed(words: str) -> str:
    """Only its plain letters and digits, so that "Ultra-Heavy" and `ultra_heavy` are one."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", words).casefold())


def is_blank(cell: str) -> bool:
    return cell.strip("-–\N{EM DASH}− ").casefold() in ("", "n/a", "none")


def thousands_mark(written: Iterable[str], *, usually: str) -> str:
    """Whichever of the comma and the point no cell uses for decimals; neither if both are used."""
    decimal = {found[1] for cell in written if (found := _DECIMALS.match(cell))}
    return "".join({",", "."} - decimal) if decimal else usually


def quantity(cell: str, units: Mapping[str, float], *, unit: str, thousands: str) -> float:
    """A number in the first of its `units`. `unit` is its heading's, if the cell names none."""
    written = unicodedata.normalize("NFKC", cell).strip()
    sign = -1 if written.startswith(_MINUS) else 1
    found = _QUANTITY.fullmatch(written[1:] if sign < 0 else written)
    if found is None:
        raise Refusal("table.not_a_number")
    digits, exponent, named = found[1], found[2], squashed(found[3]) or unit
    if named not in units:
        raise Refusal("table.unknown_unit", unit=named)
    number = _scientific(digits, exponent) if exponent else _plain(digits, thousands)
    return round(sign * number * units[named], 2) or 0.0  # never -0.0


def _scientific(digits: str, exponent: str) -> float:
    try:
        return float(digits.replace(",", ".") + exponent)
    except ValueError:
        raise Refusal("table.not_a_number") from None


def _plain(digits: str, thousands: str) -> float:
    if grouped := _ONE_GROUP.fullmatch(digits):
        if grouped[1] not in thousands:
            raise Refusal("table.ambiguous_number", plain=squashed(digits))
        return float(squashed(digits))
    for form in _FORMS:
        if parts := form.fullmatch(digits):
            return float(f"{squashed(parts[1])}.{parts[2] or 0}")
    raise Refusal("table.not_a_number")


def whole(number: float) -> int:
    if not number.is_integer():
        raise Refusal("table.not_whole")
    return int(number)


def spellings(keys: Iterable[T]) -> dict[str, T]:
    return {squashed(str(key)): key for key in keys}


def one_of(cell: str, choices: Mapping[str, T]) -> T:
    if squashed(cell) not in choices:
        known = (str(each).replace("_", " ") for each in choices.values())
        raise Refusal("table.not_one_of", known=list(dict.fromkeys(known)))
    return choices[squashed(cell)]


def yes_or_no(cell: str) -> bool:
    if (answer := (_YES | _NO).get(squashed(cell))) is None:
        raise Refusal("table.not_one_of", known=["yes", "no"])
    return answer


def listed(cell: str) -> list[str]:
    """The items of a list. What stands in brackets stays with its item."""
    items = re.findall(r"(?:\([^()]*\)|[^,;])+", cell)
    return [item.strip() for item in items if not is_blank(item)]
