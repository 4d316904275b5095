"""How one subject hears of what happens in another, without being imported by it."""

from collections.abc import Callable
from typing import Generic, ParamSpec, cast

from companion.campaign.engine.events.subjects import subject_of
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.pipeline.transaction import Transaction

P = ParamSpec("P")


class Signal(Generic[P]):
    """Receivers run in the sender's transaction, so all of it commits, and is undone, together.

    The transaction is the first argument. A subject that is switched off hears only
    `bookkeeping`, which keeps its data true for the day that it is switched on again.
    """

    def __init__(self, *, bookkeeping: bool = False) -> None:
        self._bookkeeping = bookkeeping
        self._receivers: list[Callable[P, None]] = []

    def connect(self, receiver: Callable[P, None]) -> Callable[P, None]:
        self._receivers.append(receiver)
        return receiver

    def send(self, *args: P.args, **kwargs: P.kwargs) -> None:
        subjects = cast(Transaction, args[0]).rules.subjects
        for receiver in self._receivers:
            if self._bookkeeping or subjects.has(subject_of(receiver)):
                receiver(*args, **kwargs)


calendar_shifted: Signal[[Transaction, int]] = Signal(bookkeeping=True)
"""The world's clock reads this many seconds more, though no time passed. Move stored moments."""

time_passed: Signal[[Transaction]] = Signal()
"""An advance of the clock is over, and all that fell due in it has been run."""

character_synced: Signal[[Transaction, str]] = Signal(bookkeeping=True)
"""A character's sheet has arrived from Foundry, for the first time or not."""

character_removed: Signal[[Transaction, str]] = Signal(bookkeeping=True)
"""A character is about to leave the campaign."""

rest_started: Signal[[Transaction, tuple[str, ...]]] = Signal()
"""These characters have begun a rest."""

house_rules_adopted: Signal[[Transaction]] = Signal(bookkeeping=True)
"""New house rules are in force. A subject that they switch on has yet to catch up."""

committing: Signal[[Transaction, Outcome]] = Signal(bookkeeping=True)
"""A command has run, and is about to be stored with this outcome. Only the books may change now."""

outcomes_undone: Signal[[Transaction]] = Signal(bookkeeping=True)
"""An undo has restored its entities. A subject may refuse a state that play could not reach."""
