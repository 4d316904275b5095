"""Running a command's handler on a draft, up to the commit that would store it."""

from types import CoroutineType
from typing import NamedTuple

from pydantic import ValidationError

from companion.campaign.engine.events.signals import committing
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.pipeline import recording
from companion.campaign.engine.pipeline.commands import AnyResult, Command
from companion.campaign.engine.pipeline.request import Request, refusal_for
from companion.campaign.engine.pipeline.time_slice import keep_to
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.viewing.names import encoded_for, with_real_names
from companion.rules.dice import EnteredDice
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.store.commit import Commit
from companion.store.threads import run_through


class Played(NamedTuple):
    tx: Transaction
    result: bytes
    """As JSON."""
    to_store: tuple[Outcome, Commit] | None


def play(
    campaign: str, tx: Transaction, request: Request, command: Command, args: Record
) -> Played:
    """Nothing outside the draft is changed, so this may be given up and begun again."""
    try:
        answer = _handle(tx, command, args)
    except Refusal as refusal:
        if tx.user.is_gm:
            refusal.text = with_real_names(refusal.text)
        raise
    keep_to(tx.deadline)  # what was long to work out is long to write
    result = encoded_for(tx.user, answer)
    if command.sets and not tx.changes:
        tx.reports.clear()
    if tx.idle:
        return Played(tx, result, None)
    outcome = recording.outcome_of(tx, request, command)
    committing.send(tx, outcome)
    stored = b"{}" if command.secret else result
    return Played(
        tx, result, (outcome, recording.commit_of(campaign, tx, request, outcome, stored))
    )


def _handle(tx: Transaction, command: Command, args: Record) -> AnyResult:
    entered = tx.dice if isinstance(tx.dice, EnteredDice) else None
    if command.subject:
        tx.rules.subjects.require(command.subject)
    command.allow(tx, args)
    if entered and not (tx.user.is_gm or tx.rules.dice.players_may_enter):
        raise Refusal("dice.not_allowed")
    try:
        result = command.handler(tx, args)
        if isinstance(result, CoroutineType):
            result = run_through(result)
    except ValidationError as error:  # the rule worked out something that no record may hold
        raise refusal_for(error, "command.out_of_bounds") from None
    if entered:
        entered.require_all_used()
    return result if isinstance(result, dict) else {}
