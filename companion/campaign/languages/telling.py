"""Telling of a character's languages. Which ones they know is their own business."""

from companion.campaign.checks.rolling import confide
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import find_character
from companion.rules.dice import Roll
from companion.rules.text import Text, text


def tell_owners(
    tx: Transaction,
    character: str,
    key: str,
    details: tuple[Text, ...] = (),
    rolls: tuple[Roll, ...] = (),
    **values: object,
) -> None:
    """Say `language.<key>`, which may use the character's `name`."""
    found = find_character(tx, character)
    confide(tx, found, text(f"language.{key}", name=found.name, **values), details, rolls)
