"""Bringing in a party that was already playing: Honor and the extra skills, and nothing else."""

from typing import Annotated, Literal

from pydantic import Field, WrapValidator

from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import ForCharacter, find_character
from companion.campaign.skills import creation
from companion.rules.fields import Key, as_first_type, within
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.text import text


class Newcomer(ForCharacter):
    """What is left out stays for the player to do."""

    honor: Annotated[int | Literal["roll"], WrapValidator(as_first_type)] | None = None
    extra: Annotated[tuple[Key, ...], Field(max_length=100)] | Literal["on_sheet"] | None = None
    """Some or all of the extra skills, or `on_sheet` if the sheet already has them."""


class BringIn(Record):
    characters: Annotated[tuple[Newcomer, ...], within("party_size", "characters")]


@command("creation.bring_in", allow=gm_only)
def bring_in(tx: Transaction, args: BringIn) -> None:
    """Give characters their first Honor and extra skills. If one is refused, none is changed."""
    for row, each in enumerate(args.characters):
        name = find_character(tx, each.character).name
        try:
            if isinstance(each.honor, int):
                tx.rules.honor.require_in_range(each.honor, f"characters.{row}.honor")
            _bring_in(tx, each)
        except Refusal as refusal:
            # A form reads the values: which fields are wrong, or which die is wanted.
            values = refusal.text.values | {"name": name, "reason": refusal.text}
            raise refusal.saying(text("honor.refused_for", **values)) from None


def _bring_in(tx: Transaction, newcomer: Newcomer) -> None:
    character = newcomer.character
    if newcomer.honor == "roll":
        creation.roll_honor(tx, newcomer)
        tx.reports[-1] = tx.reports[-1].unprompted()  # the form closes, so the GM is notified too
    elif newcomer.honor is not None:
        creation.give_honor(tx, character, newcomer.honor)
    if newcomer.extra == "on_sheet":
        creation.close_extra_skills(tx, character)
    elif newcomer.extra is not None:
        chosen = creation.ChooseSkills(character=character, extra=newcomer.extra)
        creation.give_extra_skills(tx, chosen)
