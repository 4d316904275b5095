"""Each rule is undone apart from the others."""

from typing import get_args

from companion.campaign.engine.entities.house_rules import HouseRules
from companion.campaign.engine.entities.kinds import entity_kinds
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import outcomes_undone, time_passed
from companion.campaign.engine.log.parts import undone_in_parts
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.house_rules.consequences import on_undoing
from companion.campaign.house_rules.namesakes import new_namesakes
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.subjects import Subject
from companion.rules.text import abridged, text

MOST_NAMED = 10

undone_in_parts(HouseRules, "differences.*", starts_blank=True, check=lambda _, own: own.ruleset)


@outcomes_undone.connect
def _refuse_namesakes(tx: Transaction) -> None:
    before, after = tx.committed.one(HouseRules), tx.one(HouseRules)
    if after != before and (namesakes := new_namesakes(before.written, after.written)):
        raise Refusal("rules.name_taken", problem=namesakes[0].problem)


@outcomes_undone.connect
def _tell_of_consequences(tx: Transaction) -> None:
    """An undo has no preview. This speaks of the table as the rest of that undo leaves it."""
    before, after = tx.committed.one(HouseRules), tx.one(HouseRules)
    if after == before:
        return
    others = (kind for kind in entity_kinds().values() if kind is not HouseRules)
    table = State([before, *(each for kind in others for each in tx.all(kind).values())])
    if lines := on_undoing(table, after):
        details = tuple(abridged(lines, MOST_NAMED))
        tx.tell(
            Report(text=text("rules.undo_does"), details=details, audience=Audience(notify="all"))
        )


@time_passed.connect
def _rely_on_switches(tx: Transaction) -> None:
    """An undo catches nothing up, so it cannot switch a subject on and leave this time passed."""
    for subject in get_args(Subject):
        if not getattr(tx.rules.subjects, subject):
            tx.rely_on(tx.one(HouseRules), part=f"differences.subjects.{subject}")
