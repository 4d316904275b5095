"""Paying. Every coin that leaves a purse goes through here."""

from collections import Counter

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.events.signals import outcomes_undone
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import Character
from companion.rules.money import price
from companion.rules.refusal import Refusal
from companion.rules.sheet_change import SheetChange
from companion.rules.vehicles.stores import StoresChange


def pay_out(tx: Transaction, payer: str, copper: int, *, to: str | None) -> None:
    """Pay another character, or with `to=None` someone who has no sheet."""
    outbox.emit(tx, SheetChange(character=payer, copper=-copper))
    if to:
        outbox.emit(tx, SheetChange(character=to, copper=copper))


def taken_back(tx: Transaction) -> Counter[str]:
    """The copper that an undo takes from each character's or vehicle's purse."""
    owed: Counter[str] = Counter()
    for change in outbox.net_changes(tx):
        if isinstance(change, SheetChange | StoresChange):
            owed[change.target] -= change.copper
    return +owed


def require_unspent(name: str, held: int, owed: int) -> None:
    """Otherwise they would keep what they bought with it for nothing."""
    if held < owed:
        raise Refusal("history.money_spent", name=name, price=price(owed), held=price(held))


@outcomes_undone.connect
def _refuse_overdrawing(tx: Transaction) -> None:
    for key, owed in taken_back(tx).items():
        if character := tx.committed.get(Character, key):
            require_unspent(character.name, character.sheet.copper, owed)
