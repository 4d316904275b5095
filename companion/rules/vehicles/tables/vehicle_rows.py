"""A model of vehicle as a row of a table."""

import re
from collections.abc import Mapping
from typing import Any, get_args

from companion.rules.names import comparable
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text
from companion.rules.vehicles.design import MOST_WEAPONS, Design, Property, Terrain, Weapon
from companion.rules.vehicles.settings import HOLDS, SIZES, VehicleRules
from companion.rules.vehicles.tables import cells
from companion.rules.vehicles.tables.grid import Headings, SpreadsheetRow

HEADINGS: Headings = {
    "name": ("Vehicle", "Name", "Vehicle name"),
    "size": ("Size",),
    "terrain": ("Terrain", "Type"),
    "military": ("Military",),
    "technological": ("Technological",),
    "ac": ("AC", "Armor class", "Armour class"),
    "hp": ("HP", "Hit points"),
    "damage_threshold": ("Damage threshold", "Threshold"),
    "speed": ("Speed",),
    "journey_speed": ("Journey speed", "Travel speed"),
    "sail": ("Sail",),
    "crew": ("Crew", "Minimum crew", "Min. crew"),
    "cost": ("Cost", "Price"),
    "armor": ("Armor", "Armour"),
    "properties": ("Properties", "Special"),
    "weapons": ("Weapons",),
    "passengers": ("Passengers",),
    "supply": ("Supply",),
    "bulky": ("Bulky items", "Bulky"),
    "pounds": ("Pounds", "Carrying capacity"),
    "notes": ("Notes",),
}
NEEDED = ("name", "size", "terrain", "ac", "hp", "speed")

DRAWN_SPEED = 30
"""That of the catalogue's own drawn vehicles, until the GM gives their animals'."""

_TERRAINS = cells.spellings(get_args(Terrain))
_PROPERTIES = cells.spellings(get_args(Property))
_ARMOR = re.compile(r"armou?r(?:ed)?", re.IGNORECASE)
_ARMED = re.compile(r"armed ?\((.*)\)", re.IGNORECASE)
_SEVERAL = re.compile(r"([0-9]{1,3}) ?[x×]? (.+)|(.+?) (?:[x×] ?|\()([0-9]{1,3})\)?")


class VehicleReader:
    def __init__(
        self, rules: VehicleRules, weapons: Mapping[str, Weapon], presumed: Mapping[str, Any]
    ) -> None:
        """`presumed` is for what neither a column nor a title says."""
        self.remarks: list[Text] = []
        self._weapons = weapons
        self._presumed = presumed
        names = {cells.squashed(armor.name): key for key, armor in rules.armor.items()}
        self._armor = cells.spellings(rules.armor) | names
        self._armor_names = [armor.name for armor in rules.armor.values()]

    def read(self, row: SpreadsheetRow) -> tuple[dict[str, Any], list[str]]:
        """Its fields, and the properties that the rules do not know."""
        rooms = {room: row.count(room) for room in ("passengers", *HOLDS)}
        columns = {
            "name": row.read("name", str),
            "size": row.read("size", lambda cell: cells.one_of(cell, cells.spellings(SIZES))),
            "terrain": row.read("terrain", lambda cell: cells.one_of(cell, _TERRAINS)),
            "military": _answer(row, "military"),
            "technological": _answer(row, "technological"),
            **{column: row.count(column) for column in ("ac", "hp", "damage_threshold", "crew")},
            "sail": row.read("sail", cells.yes_or_no),
            "journey_speed": row.read("journey_speed", lambda cell: _journey(row, cell)),
            "armor": row.read("armor", self._armor_in),
            "weapons": row.read("weapons", self._weapons_in),
            "capacity": {room: most for room, most in rooms.items() if most is not None},
        }
        special = row.read("properties", self._special) or {"unknown": []}
        unknown = special.pop("unknown")
        fields = {"crew": 1, **self._presumed, **row.group, **special}
        fields |= row.read("speed", lambda cell: _speeds(row, cell)) or {}
        fields |= {name: value for name, value in columns.items() if value is not None}
        cost = row.read("cost", lambda cell: _cost(row, cell))
        if isinstance(cost, str):
            unknown.append(cost)
        else:
            fields["cost"] = cost
        if cells.squashed(row.cells.get("speed", "")) == "drawn":
            fields["properties"] = list(dict.fromkeys([*fields.get("properties", ()), "drawn"]))
        if "drawn" in fields.get("properties", ()):
            fields["technological"] = bool(columns["technological"])
            if "speed" not in fields:
                fields["speed"] = DRAWN_SPEED
                self.remarks.append(text("table.drawn", line=row.line, speed=DRAWN_SPEED))
        notes = ", ".join(filter(None, [row.read("notes", str), *unknown]))
        return {**fields, "notes": notes, "source": "imported"}, unknown

    def _special(self, cell: str) -> dict[str, Any]:
        """Books list armor and weapons among the properties."""
        found: dict[str, Any] = {"properties": [], "unknown": []}
        for item in cells.listed(cell):
            if known := _PROPERTIES.get(cells.squashed(item)):
                found["properties"].append(known)
            elif armed := _ARMED.fullmatch(item):
                found["weapons"] = self._weapons_in(armed[1])
            elif _ARMOR.search(item):
                found["armor"] = self._armor_in(item)
            else:
                found["unknown"].append(item)
        return found

    def _armor_in(self, cell: str) -> str:
        for spelling in (cell, _ARMOR.sub("", cell)):
            if key := self._armor.get(cells.squashed(spelling)):
                return key
        raise Refusal("table.not_one_of", known=self._armor_names)

    def _weapons_in(self, cell: str) -> list[str]:
        """A name may hold a comma, so commas separate only where the whole is no weapon."""
        names = []
        for part in (each.strip() for each in cell.split(";")):
            for item in [part] if comparable(part) in self._weapons else cells.listed(part):
                names += self._several(item)
        return names

    def _several(self, item: str) -> list[str]:
        name, number = comparable(item), 1
        if name not in self._weapons and (several := _SEVERAL.fullmatch(item.lower())):
            name, number = comparable(several[2] or several[3]), int(several[1] or several[4])
        weapon = self._weapons.get(name) or self._weapons.get(name.removesuffix("s"))
        if weapon is None:
            raise Refusal("table.unknown_weapon", weapon=item)
        return [weapon.name] * min(number, MOST_WEAPONS + 1)


def write(design: Design, rules: VehicleRules) -> dict[str, object]:
    return {
        **design.as_dict(),
        **{str(room): most for room, most in design.capacity.items()},
        "armor": design.armor and rules.armor[design.armor].name,
        "properties": ", ".join(each.replace("_", " ") for each in design.properties),
        "weapons": "; ".join(each.name for each in design.weapons),
    }


def _speeds(row: SpreadsheetRow, cell: str) -> dict[str, Any]:
    """Books print both speeds in one cell: "60 ft./6 mph"."""
    if cells.squashed(cell) == "drawn":
        return {}
    speed, *journey = re.split(r"[/(]", cell, maxsplit=1)
    found = {"speed": round(row.measure("speed", speed, cells.FEET))}
    if journey and cells.squashed(journey[0]) != "round":
        return {**found, "journey_speed": _journey(row, journey[0])}
    return found


def _journey(row: SpreadsheetRow, cell: str) -> float:
    """1,125 is as likely to be a raft's pace as a jet's, whichever mark the table uses."""
    return row.measure("journey_speed", cell, cells.MILES_AN_HOUR, thousands="")


def _cost(row: SpreadsheetRow, cell: str) -> float | str:
    """A price in other money, such as credits, is kept as words."""
    try:
        return row.measure("cost", cell, cells.GOLD)
    except Refusal as refusal:
        if refusal.code != "table.unknown_unit":
            raise
        return f"{cell} {row.units['cost']}".strip()


def _answer(row: SpreadsheetRow, column: str) -> bool | None:
    """A dash says no. Only an empty cell leaves it to a title or to the form."""
    return bool(row.read(column, cells.yes_or_no)) if row.cells.get(column, "").strip() else None
