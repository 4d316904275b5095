"""Keeps users' text as text in a Markdown file."""

import re

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~$@#]|:(?=\S)(?!\d)|(?<=www)\.", re.IGNORECASE)
"""What opens emphasis, code, a link, HTML, a cell, mathematics or an emoji within a line."""


def escaped(words: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(words.split()))
