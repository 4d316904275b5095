"""Beginning a rest at 0 hit points: it counts from when the character comes to."""

from collections.abc import Iterator
from functools import partial

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.events.schedule import Due, Priority, falls_due
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import find_character
from companion.rules import formula
from companion.rules.fields import HOUR
from companion.rules.report import Report
from companion.rules.rests.rest import Rest, Rester, began_at, come_to
from companion.rules.sheet_change import SheetChange
from companion.rules.text import moment, text

HOURS_TO_COME_TO = "1d4"


def delayed_if_down(tx: Transaction, rest: Rest, rester: Rester) -> Rester:
    character = find_character(tx, rester.id)
    if not character.sheet.down:
        return rester
    label = text("rest.hours_to_come_to", name=character.name)
    roll = formula.read(HOURS_TO_COME_TO).roll(label, tx.dice)
    rester = rester.but(down=True, late_by=rester.late_by + roll.total * HOUR)
    said = text("rest.down", name=character.name, time=moment(began_at(rest, rester)))
    tx.tell(Report(text=said, rolls=(roll,), character=character.id, audience=character.audience))
    return rester


@falls_due
def coming_to(tx: Transaction) -> Iterator[Due]:
    """Someone who has been healed in the meantime rests from the moment that the clock moves."""
    for rester in tx.all(Rester).values():
        if rester.down and (rest := tx.get(Rest, rester.rest)):
            sheet = find_character(tx, rester.id).sheet
            if not sheet.dead:
                time = began_at(rest, rester) if sheet.down else tx.now
                yield Due(time, partial(_come_to, tx, rest, rester), Priority.FIRST)


def _come_to(tx: Transaction, rest: Rest, rester: Rester) -> None:
    character = find_character(tx, rester.id)
    tx.group = tx.group or rest.id
    tx.put(come_to(rest, rester, tx.now))
    if character.sheet.down:
        outbox.emit(tx, SheetChange(character=character.id, hp=1))
        said = text("rest.came_to", name=character.name, time=moment(tx.now))
        tx.tell(Report(text=said, character=character.id, audience=character.audience))
