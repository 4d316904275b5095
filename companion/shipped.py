"""Finds the folders and notices that ship with the package."""

from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).parent


def shipped(name: Literal["foundry-module", "migrations", "LICENSE", "NOTICE"]) -> Path:
    """A wheel carries it inside the package; a checkout has it beside the package."""
    packaged = PACKAGE / name
    return packaged if packaged.exists() else PACKAGE.parent / name
