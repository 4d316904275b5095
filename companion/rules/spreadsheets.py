"""Keeping users' text from being run as a formula by a spreadsheet."""

import re

_FORMULA = re.compile(r"'*\s*[=+\-@]")


def as_text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def as_typed(cell: str) -> str:
    """What `as_text` was given."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
