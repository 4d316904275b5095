"""Turns a finished transaction into its outcome, and into the commit that stores it."""

from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.log.outcome import Journal, Outcome, Previous
from companion.campaign.engine.pipeline.commands import Command
from companion.campaign.engine.pipeline.randomness import new_id
from companion.campaign.engine.pipeline.request import Request
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.viewing.names import discreetly
from companion.rules.record import Entity
from companion.store.commit import Commit, Insert, LogRow, touch


def outcome_of(tx: Transaction, request: Request, command: Command) -> Outcome:
    return Outcome(
        seq=tx.seq,
        id=new_id(),
        at=tx.now,
        command=command.name,
        user=tx.user.id,
        group=tx.group,
        entered=bool(request.dice),
        undoable=command.undoable,
        undoes=tuple(tx.undoes),
        reports=tuple(discreetly(tx.reports)),
    )


def commit_of(
    campaign: str, tx: Transaction, request: Request, outcome: Outcome, result: bytes
) -> Commit:
    entry = LogRow(
        campaign,
        tx.seq,
        tx.user.id,
        request.id,
        request.fingerprint(),
        result.decode(),
        encoded(outcome).decode(),
        bool(outcome.reports),
        _journal(tx) if outcome.undoable and (tx.changes or tx.effects) else None,
    )
    rows = tx.rows + tx.context.log.index.rows_for(tx.seq)
    commit = Commit(entry, {}, rows, tx.undoes, tx.revokes)
    for (kind, key), new in tx.changes.items():
        commit.entities[kind.stored_as, key] = _body(new)
    if tx.changes and not tx.undoes:  # an undo only restores, and a mere roll builds on nothing
        rows += _touches(tx)
    return commit


def _body(entity: Entity | None) -> str | None:
    return encoded(entity).decode() if entity else None


def _journal(tx: Transaction) -> str | None:
    previous = tuple(
        Previous(kind=kind.stored_as, id=key, body=_body(tx.committed.get(kind, key)))
        for kind, key in tx.changes
        if kind.undoable
    )
    if not previous and not tx.effects:
        return None
    return encoded(Journal(previous=previous, effects=tx.effects)).decode()


def _touches(tx: Transaction) -> list[Insert]:
    keys = tx.changes.keys() | tx.relied_on
    return [touch((kind.stored_as, key), tx.seq) for kind, key in keys if kind.undoable]
