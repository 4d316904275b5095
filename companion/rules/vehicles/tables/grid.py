"""Finding the table in a CSV file or in cells pasted from a spreadsheet, and writing one."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from companion.rules.refusal import Refusal
from companion.rules.spreadsheets import as_text
from companion.rules.text import Text, text
from companion.rules.vehicles.tables import cells, titles
from companion.rules.vehicles.tables.lines import MOST_ROWS, Line, TextLine, split

T = TypeVar("T")
Headings = Mapping[str, Sequence[str]]
"""Each field's headings. The first is the one that we write."""
Columns = dict[int, str | None]
"""The field at each place that has a heading."""

LEAST_COLUMNS = 3
MOST_QUOTED = 60

_HEADINGS_WITHIN = 50
_UNIT = re.compile(r"\(([^()]*)\)")


@dataclass
class SpreadsheetRow:
    line: int
    group: titles.Group
    cells: dict[str, str]
    units: dict[str, str]
    thousands: str
    """The mark that, in this table, surely groups thousands."""
    mistakes: list[Text] = field(default_factory=list)

    def read(self, column: str, reader: Callable[[str], T]) -> T | None:
        """None for a blank cell, or for a wrong one, which is noted."""
        cell = self.cells.get(column, "")
        try:
            return None if cells.is_blank(cell) else reader(cell)
        except Refusal as refusal:
            self.mistake(text("table.in_cell", cell=cell[:MOST_QUOTED], problem=refusal.text))
            return None

    def measure(
        self, column: str, cell: str, units: Mapping[str, float], thousands: str | None = None
    ) -> float:
        marks = self.thousands if thousands is None else thousands
        return cells.quantity(cell, units, unit=self.units.get(column, ""), thousands=marks)

    def count(self, column: str) -> int | None:
        """A count has no decimals, so its comma can only group thousands."""
        marks = f",{self.thousands}"
        return self.read(
            column, lambda cell: cells.whole(self.measure(column, cell, cells.PLAIN, marks))
        )

    def mistake(self, problem: Text) -> None:
        name = self.cells.get("name", "")[:MOST_QUOTED]
        key = "table.in_row" if name else "table.in_nameless_row"
        self.mistakes.append(text(key, line=self.line, name=name, problem=problem))


@dataclass
class Grid:
    rows: list[SpreadsheetRow] = field(default_factory=list)
    columns: set[str] = field(default_factory=set)
    remarks: list[Text] = field(default_factory=list)
    """What was passed over."""


def find_grid(lines: Sequence[TextLine], headings: Headings) -> Grid | None:
    """The separator is whichever one reveals a row of these headings."""
    fields = {cells.squashed(each): name for name, known in headings.items() for each in known}
    top = lines[:_HEADINGS_WITHIN]
    for separator in "\t,;|":
        if any(_columns(line, fields) for line in split(top, separator)):
            return _grid(list(split(lines, separator)), fields, separator)
    return None


def write_grid(headings: Headings, rows: Iterable[Mapping[str, object]]) -> str:
    output = io.StringIO()
    writer = csv.writer(output, quoting=csv.QUOTE_ALL)
    writer.writerow(known[0] for known in headings.values())
    writer.writerows([_written(row.get(name)) for name in headings] for row in rows)
    return output.getvalue()


def _columns(line: Line, fields: Mapping[str, str]) -> Columns | None:
    """The field under each heading, if this line is the headings."""
    if len(line.cells) < LEAST_COLUMNS:
        return None
    columns = {
        place: None if cell[0].isdigit() else fields.get(cells.squashed(_UNIT.sub("", cell)))
        for place, cell in line.cells.items()
    }
    found = set(filter(None, columns.values()))
    return columns if "name" in found and len(found) >= LEAST_COLUMNS else None


def _grid(lines: list[Line], fields: Mapping[str, str], separator: str) -> Grid:
    if len(lines) > 2 * MOST_ROWS:
        raise Refusal("table.too_long", most=MOST_ROWS)
    grid, headings = Grid(), [_columns(line, fields) for line in lines]
    written = (cell for line in lines for cell in line.cells.values())
    thousands = cells.thousands_mark(written, usually="." if separator == ";" else ",")
    columns: Columns = {}
    units: dict[str, str] = {}
    groups = titles.Groups()
    for line, found, following in zip(lines, headings, [*headings[1:], None], strict=True):
        words = " ".join(line.cells.values())
        if line.runs_on:
            raise Refusal("table.open_quotation", line=line.number)
        if found:
            columns, units = found, _read_headings(grid, line, found)
            groups.begin_table()
        elif columns and _is_row(line, columns, heads_a_table=following is not None):
            named = {name: line.cells.get(place, "") for place, name in columns.items() if name}
            grid.rows.append(
                row := SpreadsheetRow(line.number, groups.of_row(), named, units, thousands)
            )
            if len(line.cells) == 1:
                row.mistake(text("table.only_a_name"))
            elif max(line.cells) > max(columns):
                row.mistake(text("table.too_many_cells"))
        else:
            if not columns or following or titles.is_title(words):
                groups.read(words)
            quoted = words[:MOST_QUOTED]
            grid.remarks.append(text("table.skipped_line", line=line.number, words=quoted))
    if len(grid.rows) > MOST_ROWS:
        raise Refusal("table.too_long", most=MOST_ROWS)
    return grid


def _is_row(line: Line, columns: Columns, *, heads_a_table: bool) -> bool:
    """A lone name is a row that lacks its figures, unless it is clearly a title or a note."""
    if len(line.cells) > 1:
        return True
    [(place, words)] = line.cells.items()
    if columns.get(place) != "name" or heads_a_table:
        return False
    return not (titles.is_title(words) or titles.is_note(words))


def _read_headings(grid: Grid, line: Line, columns: Columns) -> dict[str, str]:
    """Note the columns, and return the unit that each heading gives in brackets."""
    units: dict[str, str] = {}
    for place, heading in line.cells.items():
        if (name := columns[place]) in units:
            raise Refusal("table.column_twice", heading=heading)
        if name:
            units[name] = cells.squashed("".join(_UNIT.findall(heading)))
        else:
            grid.remarks.append(text("table.skipped_column", heading=heading[:MOST_QUOTED]))
    grid.columns.update(units)
    return units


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
