"""The dnd5e system's own pregenerated characters, if a copy lies beside the checkout.

They are stored records. The stand-in system derives the rest, as the real one does.
"""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[4] / "shared" / "actors"

HEROES = (
    "dnd5e-2014-fighter-l1-randal",
    "dnd5e-2014-wizard-l1-zanna",
    "dnd5e-2024-bard-l5-beiro",
    "dnd5e-2024-fighter-l11-randal",
    "dnd5e-2024-monk-l5-perrin",
    "dnd5e-2024-warlock-l11-sefris",
    "dnd5e-2024-wizard-l17-zanna",
)

EVERY_HERO = (
    *HEROES,
    "dnd5e-2014-warlock-l1-sefris",
    "dnd5e-2024-paladin-l11-krusk",
    "dnd5e-2024-sorcerer-l5-morthos",
)


def hero(name):
    """A record for `Table.add_actor`. Skips the test if it is absent."""
    path = FOLDER / f"{name}.json"
    if not path.exists():
        pytest.skip(f"dnd5e's pregenerated characters are not in {FOLDER}")
    return json.loads(path.read_text(encoding="utf-8"))
