"""Keeping users' text from being run as a formula by a spreadsheet.

A spreadsheet that expects semicolons or tabs begins a new cell at each, even within quotation
marks, and so at each line break too.
"""

import re

_CELL_BEGINS = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = r"""(?=(?:['"]|[^\S\t\r\n])*+[=+\-@])"""
_BARE = re.compile(_CELL_BEGINS + _FORMULA)
_GUARDED = re.compile(f"{_CELL_BEGINS}'{_FORMULA}")


def as_text(cell: str) -> str:
    return _BARE.sub("'", cell)


def as_typed(cell: str) -> str:
    """What `as_text` was given."""
    return _GUARDED.sub("", cell) if "'" in cell else cell
