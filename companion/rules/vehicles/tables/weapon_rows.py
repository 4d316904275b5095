"""A weapon as a row of a table."""

import re
from typing import Any, get_args

from companion.rules.refusal import Refusal
from companion.rules.vehicles.design import Weapon
from companion.rules.vehicles.settings import DamageType
from companion.rules.vehicles.tables import cells
from companion.rules.vehicles.tables.grid import Headings, SpreadsheetRow

HEADINGS: Headings = {
    "name": ("Weapon", "Name", "Weapon name"),
    "damage": ("Damage", "Damage dice"),
    "damage_type": ("Damage type", "Type"),
    "range": ("Range",),
    "long_range": ("Long range",),
    "shots": ("Shots", "Reload", "Magazine"),
    "ammunition": ("Ammunition", "Ammo"),
    "hands": ("Hands", "Crew"),
    "properties": ("Properties", "Special"),
}
NEEDED = ("name", "damage", "damage_type", "range")

_TYPES = cells.spellings(get_args(DamageType))
_PROPERTIES = cells.spellings(("breaker", "armor_piercing")) | {"armourpiercing": "armor_piercing"}


def read(row: SpreadsheetRow) -> tuple[dict[str, Any], list[str]]:
    """Its fields, and the properties that the rules do not know."""
    fields: dict[str, Any] = {
        "name": row.read("name", _name),
        "damage_type": row.read("damage_type", lambda cell: cells.one_of(cell, _TYPES)),
        "long_range": row.read("long_range", lambda cell: _feet(row, "long_range", cell)),
        "shots": row.count("shots"),
        "ammunition": row.count("ammunition"),
        "hands": row.count("hands"),
    }
    fields |= row.read("damage", lambda cell: _damage(cell, fields["damage_type"])) or {}
    fields |= row.read("range", lambda cell: _ranges(row, cell)) or {}
    unknown = []
    for item in cells.listed(row.cells.get("properties", "")):
        if known := _PROPERTIES.get(cells.squashed(item)):
            fields[known] = True
        else:
            unknown.append(item)
    return fields, unknown


def write(weapon: Weapon) -> dict[str, object]:
    flags = {"Breaker": weapon.breaker, "Armor-piercing": weapon.armor_piercing}
    return {**weapon.as_dict(), "properties": ", ".join(name for name, has in flags.items() if has)}


def _name(cell: str) -> str:
    if ";" in cell:  # it separates the weapons that a vehicle carries
        raise Refusal("table.semicolon_in_name")
    return cell


def _damage(cell: str, stated: str | None) -> dict[str, str]:
    """Books print the type after the dice. `stated` is what its own column says."""
    *dice, last = cell.split()
    if dice and cells.squashed(last) == "damage":
        *dice, last = dice
    if not (dice and cells.squashed(last).isalpha()):
        return {"damage": " ".join([*dice, last])}
    try:
        kind = cells.one_of(last, _TYPES)
    except Refusal as refusal:
        raise Refusal("table.unknown_word", word=last, problem=refusal.text) from None
    if stated not in (None, kind):
        raise Refusal("table.disagrees", heading=HEADINGS["damage_type"][0])
    return {"damage": " ".join(dice), "damage_type": kind}


def _ranges(row: SpreadsheetRow, cell: str) -> dict[str, int]:
    """In "30/120 m", the unit belongs to both."""
    normal, *long = cell.split("/", 1)
    if not long:
        return {"range": _feet(row, "range", normal)}
    if normal.strip()[-1:].isdigit():
        normal += re.split(r"[0-9]", long[0])[-1]
    return {"range": _feet(row, "range", normal), "long_range": _feet(row, "range", long[0])}


def _feet(row: SpreadsheetRow, column: str, cell: str) -> int:
    return round(row.measure(column, cell, cells.FEET))
