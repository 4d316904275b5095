"""Paying. Every coin that leaves a purse goes through here."""

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.rules.sheet_change import SheetChange


def pay_out(tx: Transaction, payer: str, copper: int, *, to: str | None) -> None:
    """Pay another character, or with `to=None` someone who has no sheet."""
    outbox.emit(tx, SheetChange(character=payer, copper=-copper))
    if to:
        outbox.emit(tx, SheetChange(character=to, copper=copper))
