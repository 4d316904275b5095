"""Turns a finished transaction into its outcome, and into the commit that stores it."""

from companion.campaign.engine.entities.state import Key
from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.log import cards, parts
from companion.campaign.engine.log.outcome import Journal, Outcome, Previous, Touched, replaced_by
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
        reports=cards.hold_for_summaries(tx, discreetly(tx.reports)),
        earlier=cards.release_summaries(tx),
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
    previous = {key: _previous(tx, key) for key in tx.changes if key[0].undoable}
    if not previous and not tx.effects:
        return None
    spent = [
        (key, path) for key in previous for path in parts.gains_spent(key[0], previous[key].paths)
    ]
    relied_on = tuple(
        Touched(kind=kind.stored_as, id=key, paths=(path,))
        for (kind, key), path in (*tx.relied_on, *spent)
        if parts.has_parts(kind)
    )
    journal = Journal(previous=tuple(previous.values()), effects=tx.effects, relied_on=relied_on)
    return encoded(journal).decode()


def _previous(tx: Transaction, key: Key) -> Previous:
    before = tx.committed.get(*key)
    paths = parts.changed(before, tx.changes[key], tx.seq)
    return Previous(kind=key[0].stored_as, id=key[1], paths=paths, body=_body(before))


def _touches(tx: Transaction) -> list[Insert]:
    entities = tx.changes.keys() | {key for key, _ in tx.relied_on}
    keys = {(kind.stored_as, key) for kind, key in entities if kind.undoable}
    keys.update((each.kind, each.id) for each in replaced_by(tx.effects.values()))
    return [touch(key, tx.seq) for key in keys]
