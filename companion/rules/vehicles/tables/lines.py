"""Cutting CSV or pasted cells into lines of cells. Blank lines and blank cells cost nothing."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from companion.rules.refusal import Refusal
from companion.rules.spreadsheets import as_typed

MOST_ROWS = 500

_MOST_LINES = 4 * MOST_ROWS
_MOST_CELLS = 40 * MOST_ROWS
_LEAST_PADDING = 10
_BLANK = re.compile(r'[\s,;|]*+(?:""[\s,;|]*+)*+')


class TextLine(NamedTuple):
    number: int
    text: str


class Line(NamedTuple):
    number: int
    cells: dict[int, str]
    """Those that hold something, by their place."""
    runs_on: bool
    """Whether a quotation mark in it has swallowed what follows."""


def filled_lines(source: str) -> list[TextLine]:
    source = source.lstrip("\N{BYTE ORDER MARK}").replace("\r\n", "\n").replace("\r", "\n") + "\n"
    lines: list[TextLine] = []
    number, end = 0, 0
    while (blank := _BLANK.match(source, end)) and blank.end() < len(source):
        if len(lines) == _MOST_LINES:
            raise Refusal("table.too_long", most=MOST_ROWS)
        start = source.rfind("\n", 0, blank.end()) + 1
        number += 1 + source.count("\n", end, start)
        end = source.index("\n", start) + 1
        lines.append(TextLine(number, _without_padding(source[start:end])))
    return lines


def split(lines: Sequence[TextLine], separator: str) -> Iterator[Line]:
    texts = [*(line.text for line in lines), "\n"]  # only an open quotation reads on to the last
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    first, room = 0, _MOST_CELLS
    try:
        for values in reader:
            filled = dict(compress(enumerate(values), values))
            if (room := room - len(filled)) < 0:
                raise Refusal("table.too_many_in_all", most=_MOST_CELLS)
            if cells := {place: cell for place, raw in filled.items() if (cell := _tidied(raw))}:
                spanned = texts[first : reader.line_num]
                yield Line(lines[first].number, cells, _runs_on(spanned, values, separator))
            first = reader.line_num
    except csv.Error:
        raise Refusal("table.unreadable", line=lines[first].number) from None


def _without_padding(line: str) -> str:
    """A spreadsheet may save thousands of empty columns. A comma or two may be a note's own."""
    filled = line.rstrip(",;|\t\n")
    return line if len(line) - len(filled) < _LEAST_PADDING else f"{filled}\n"


def _runs_on(spanned: list[str], values: list[str], separator: str) -> bool:
    """A cell may have several lines, if it is properly closed and none of them is a row."""
    if len(spanned) == 1:
        return False
    try:
        next(csv.reader(spanned, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    inner = (line for value in filter(None, values) for line in value.split("\n")[1:])
    return any(_is_like_a_row(line.split(separator), len(values)) for line in inner)


def _is_like_a_row(cells: list[str], width: int) -> bool:
    return len(cells) >= width - 1 and sum(cell.strip()[:1].isdigit() for cell in cells) > 1


def _tidied(value: str) -> str:
    return " ".join(as_typed(value).replace("\0", "").split())
