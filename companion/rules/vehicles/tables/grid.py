"""Finding the table in a CSV file or in cells pasted from a spreadsheet, and writing one."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from companion.rules.refusal import Refusal
from companion.rules.spreadsheets import as_text, as_typed
from companion.rules.text import Text, text
from companion.rules.vehicles.tables import cells

T = TypeVar("T")
Headings = Mapping[str, Sequence[str]]
"""Each field's headings. The first is the one that we write."""

LEAST_COLUMNS = 3
MOST_ROWS = 500
MOST_QUOTED = 60

_UNIT = re.compile(r"\(([^()]*)\)")


@dataclass
class Row:
    line: int
    title: str
    """The last line above it that was only a title, such as "Military land vehicles"."""
    cells: dict[str, str]
    units: dict[str, str]
    decimal_comma: bool
    mistakes: list[Text] = field(default_factory=list)

    def read(self, column: str, reader: Callable[[str], T]) -> T | None:
        """None for a blank cell, or for a wrong one, which is noted."""
        cell = self.cells.get(column, "")
        try:
            return None if cells.is_blank(cell) else reader(cell)
        except Refusal as refusal:
            self.mistake(text("table.in_cell", cell=cell[:MOST_QUOTED], problem=refusal.text))
            return None

    def measure(self, column: str, cell: str, units: Mapping[str, float]) -> float:
        unit = self.units.get(column, "")
        return cells.quantity(cell, units, unit=unit, decimal_comma=self.decimal_comma)

    def count(self, column: str) -> int | None:
        return self.read(column, lambda cell: cells.whole(self.measure(column, cell, cells.PLAIN)))

    def mistake(self, problem: Text) -> None:
        name = self.cells.get("name", "")[:MOST_QUOTED] or "?"
        self.mistakes.append(text("table.in_row", line=self.line, name=name, problem=problem))


@dataclass
class Grid:
    rows: list[Row] = field(default_factory=list)
    columns: set[str] = field(default_factory=set)
    remarks: list[Text] = field(default_factory=list)
    """What was passed over."""


def find_grid(source: str, headings: Headings) -> Grid | None:
    """The separator is whichever one reveals a row of these headings."""
    fields = {cells.squashed(each): name for name, known in headings.items() for each in known}
    for separator in "\t,;|":
        lines = list(_lines(source, separator))
        if any(_columns(values, fields) for _, values in lines):
            return _grid(lines, fields, decimal_comma=separator == ";")
    return None


def write_grid(headings: Headings, rows: Iterable[Mapping[str, object]]) -> str:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(known[0] for known in headings.values())
    writer.writerows([_written(row.get(name)) for name in headings] for row in rows)
    return output.getvalue()


def _lines(source: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    stream = io.StringIO(source.lstrip("\N{BYTE ORDER MARK}"), newline=None)
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True)
    try:
        for values in reader:
            if any(tidied := [_tidied(value) for value in values]):
                yield reader.line_num, tidied
    except csv.Error as error:
        raise Refusal("table.unreadable", line=reader.line_num, problem=str(error)) from None


def _columns(values: list[str], fields: Mapping[str, str]) -> list[str | None] | None:
    """The field under each heading, if this line is the headings."""
    columns = [fields.get(cells.squashed(_UNIT.sub("", value))) for value in values]
    found = set(filter(None, columns))
    return columns if "name" in found and len(found) >= LEAST_COLUMNS else None


def _grid(
    lines: list[tuple[int, list[str]]], fields: Mapping[str, str], *, decimal_comma: bool
) -> Grid:
    grid, title = Grid(), ""
    columns: list[str | None] = []
    units: dict[str, str] = {}
    for line, values in lines:
        filled = [value for value in values if value]
        if found := _columns(values, fields):
            columns, units = found, _read_headings(grid, values, found)
        elif not columns or len(filled) == 1:
            title = " ".join(filled)
            grid.remarks.append(text("table.skipped_line", line=line, words=title[:MOST_QUOTED]))
        else:
            named = {name: value for name, value in zip(columns, values, strict=False) if name}
            grid.rows.append(row := Row(line, title, named, units, decimal_comma))
            if any(values[len(columns) :]):
                row.mistake(text("table.too_many_cells"))
    if len(grid.rows) > MOST_ROWS:
        raise Refusal("table.too_long", most=MOST_ROWS)
    return grid


def _read_headings(grid: Grid, values: list[str], columns: list[str | None]) -> dict[str, str]:
    """Note the columns, and return the unit that each heading gives in brackets."""
    units: dict[str, str] = {}
    for heading, name in zip(values, columns, strict=True):
        if name in units:
            raise Refusal("table.column_twice", heading=heading)
        if name:
            units[name] = cells.squashed("".join(_UNIT.findall(heading)))
        elif heading:
            grid.remarks.append(text("table.skipped_column", heading=heading[:MOST_QUOTED]))
    grid.columns.update(units)
    return units


def _tidied(value: str) -> str:
    return as_typed(" ".join(value.split()))


def _written(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.2f}".rstrip("0").removesuffix(".")
        case _:
            return as_text(str(value))
