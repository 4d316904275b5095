"""What chat is given of an outcome. The log keeps all of it.

A command posts one card at most. A report stays off it if it is `log_only()`, and waits for a later
one if it is the `summary_of` something that is still under way.
"""

from collections.abc import Iterable

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.hooks import Hook
from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE
from companion.campaign.engine.viewing.views import is_public, retold
from companion.rules.record import Entity
from companion.rules.report import Report

under_way: Hook[[State, str], bool] = Hook()
"""Whether the thing with this id, such as a rest, has yet to end. It is given the state before."""


class WaitingReport(Entity):
    """Each is an entity of its own, so that undoing one outcome takes back only its reports."""

    stored_as = "waiting_report"

    seq: int
    report: Report


def hold_for_summaries(tx: Transaction, reports: Iterable[Report]) -> tuple[Report, ...]:
    """The reports as they are logged. The public ones that have to wait are put aside."""
    logged = []
    for place, report in enumerate(reports):
        waits = report.audience is None and _is_early(tx, report)
        if waits:
            # As it will be read back: a text's values may hold tuples, which JSON has not.
            stored = Report.model_validate_json(encoded(report))
            tx.put(WaitingReport(id=f"{tx.seq}.{place:06}", seq=tx.seq, report=stored))
        logged.append(report.log_only() if waits else report)
    return tuple(logged)


def release_summaries(tx: Transaction) -> tuple[Report, ...]:
    """What has waited for something that this outcome ends, oldest first."""
    if not (waiting := tx.changes and tx.all(WaitingReport).values()):
        return ()
    due = sorted((w for w in waiting if not _is_early(tx, w.report)), key=lambda w: (w.seq, w.id))
    for each in due:
        tx.remove(WaitingReport, each.id)
    return tuple(each.report for each in due)


def card_of(outcome: Outcome) -> Outcome | None:
    """The outcome with only what goes into chat, which everyone reads, or None if nothing does."""
    own = [report for report in outcome.reports if report.on_card and report.audience is None]
    if len(own) == len(outcome.reports) and not outcome.earlier and is_public(outcome):
        return outcome if own else None
    reports = (*outcome.earlier, *own)
    return retold(outcome, reports, ANYONE).but(earlier=()) if reports else None


def _is_early(tx: Transaction, report: Report) -> bool:
    key = report.summary_of
    return key is not None and any(under_way.answers(tx, tx.committed, key))
