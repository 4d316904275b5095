"""Finds the folders that ship with the package."""

from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).parent


def shipped(folder: Literal["foundry-module", "migrations"]) -> Path:
    """A wheel carries the folder inside the package; a checkout has it beside the package."""
    packaged = PACKAGE / folder
    return packaged if packaged.is_dir() else PACKAGE.parent / folder
