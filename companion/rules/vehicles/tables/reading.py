"""Reading a whole table of vehicles or of weapons, and naming every row that is wrong."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pydantic import ValidationError

from companion.rules.fields import Limits
from companion.rules.mistakes import problem_in
from companion.rules.names import comparable
from companion.rules.refusal import Refusal, why_not
from companion.rules.text import Text, text
from companion.rules.vehicles.catalogue import Catalogue, Listed, Model
from companion.rules.vehicles.design import Weapon, require_ranges_in_order, require_sound
from companion.rules.vehicles.settings import VehicleRules
from companion.rules.vehicles.tables import vehicle_rows, weapon_rows
from companion.rules.vehicles.tables.grid import Grid, Headings, SpreadsheetRow, find_grid
from companion.rules.vehicles.tables.lines import filled_lines


@dataclass
class Reading:
    vehicles: list[Model] = field(default_factory=list)
    weapons: list[Weapon] = field(default_factory=list)
    mistakes: list[Text] = field(default_factory=list)
    remarks: list[Text] = field(default_factory=list)


@dataclass(frozen=True)
class _Layout:
    headings: Headings
    needed: Sequence[str]
    read: Callable[[SpreadsheetRow], tuple[dict[str, Any], list[str]]]
    limits: Limits


def read_table(
    source: str,
    presumed: Mapping[str, Any],
    catalogue: Catalogue,
    rules: VehicleRules,
    limits: Limits,
) -> Reading:
    """A table with a column of damage is one of weapons."""
    reading, lines = Reading(), filled_lines(source)
    grid = find_grid(lines, weapon_rows.HEADINGS)
    if grid and "damage" in grid.columns:
        layout = _Layout(weapon_rows.HEADINGS, weapon_rows.NEEDED, weapon_rows.read, limits)
        reading.weapons += _entries(grid, Weapon, layout, require_ranges_in_order)
    elif grid := find_grid(lines, vehicle_rows.HEADINGS):
        reader = vehicle_rows.VehicleReader(rules, catalogue.weapons, presumed)
        layout = _Layout(vehicle_rows.HEADINGS, vehicle_rows.NEEDED, reader.read, limits)
        reading.vehicles += _entries(grid, Model, layout, partial(require_sound, rules=rules))
        grid.remarks += reader.remarks
        if "technological" not in grid.columns and not presumed.get("technological"):
            grid.remarks.append(text("table.not_technological"))
    else:
        raise Refusal("table.no_headings")
    if not grid.rows:
        raise Refusal("table.no_rows")
    reading.mistakes = [mistake for row in grid.rows for mistake in row.mistakes]
    reading.remarks = grid.remarks
    return reading


def _entries(
    grid: Grid, kind: type[Listed], layout: _Layout, require: Callable[[Listed], None]
) -> Iterator[Listed]:
    first_seen: dict[str, int] = {}
    for row in grid.rows:
        if row.mistakes:  # its cells are not under their headings
            continue
        fields, unknown = layout.read(row)
        fields = {name: value for name, value in fields.items() if value is not None}
        missing = [layout.headings[name][0] for name in layout.needed if name not in fields]
        if missing and not row.mistakes:
            named = "name" in fields
            row.mistake(text("table.missing", headings=missing) if named else text("table.no_name"))
        if row.mistakes:
            continue
        if (line := first_seen.setdefault(comparable(fields["name"]), row.line)) != row.line:
            row.mistake(text("table.repeated", line=line))
        elif entry := _validated(row, kind, fields, layout):
            if unknown:
                grid.remarks.append(text("table.not_applied", name=entry.name, words=unknown))
            if unsound := why_not(require, entry):
                row.mistake(unsound)
            else:
                yield entry


def _validated(
    row: SpreadsheetRow, kind: type[Listed], fields: dict[str, Any], layout: _Layout
) -> Listed | None:
    try:
        return kind.model_validate_json(json.dumps(fields), context=layout.limits)
    except ValidationError as error:
        for mistake in error.errors():
            column = next(str(part) for part in mistake["loc"] if part in layout.headings)
            heading = layout.headings[column][0]
            row.mistake(text("table.in_column", heading=heading, problem=problem_in(mistake)))
        return None
