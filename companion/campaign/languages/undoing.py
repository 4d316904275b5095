"""An undo catches nothing up, so it cannot bring back what has missed its time."""

from collections.abc import Iterator

from companion.campaign.engine.events.schedule import time_reached
from companion.campaign.engine.events.signals import outcomes_undone
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.languages.aids import aid_name
from companion.campaign.party.roster import Character
from companion.rules.languages.linguist import Linguist
from companion.rules.languages.study import Study
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text


@outcomes_undone.connect
def _refuse_overdue(tx: Transaction) -> None:
    now = time_reached(tx, "languages")
    for key, what, due in _restored(tx):
        if due is not None and due <= now and (character := tx.get(Character, key)):
            raise Refusal("history.missed_its_time", what=what, name=character.name)


def _restored(tx: Transaction) -> Iterator[tuple[str, Text, int | None]]:
    """Whose it is, what it is, and when it next falls due."""
    for study in tx.changed(Study):
        yield study.id, text("ui.languages.study.title"), study.day_ends_at
    for linguist in tx.changed(Linguist):
        for aid in linguist.aids:
            yield linguist.id, aid_name(aid, tx.rules.languages), aid.until
