"""Turns a finished turn into its outcome, and into the commit that stores it."""

from pydantic import ValidationError

from companion.campaign.engine.chance import new_id
from companion.campaign.engine.commands import Command, Result
from companion.campaign.engine.encoding import encoded
from companion.campaign.engine.outcome import Journal, Outcome, Previous
from companion.campaign.engine.request import Request, refusal_for
from companion.campaign.engine.turn import Turn
from companion.rules.record import Entity
from companion.store.commit import Commit, LogRow, Row, touch


def outcome_of(turn: Turn, request: Request, command: Command) -> Outcome:
    return Outcome(
        seq=turn.seq,
        id=new_id(),
        at=turn.now,
        command=command.name,
        user=turn.user.id,
        group=turn.group,
        entered=bool(request.dice),
        undoable=command.undoable,
        undoes=tuple(turn.undoes),
        reports=tuple(turn.reports),
    )


def commit_of(
    campaign: str, turn: Turn, request: Request, outcome: Outcome, result: Result
) -> Commit:
    entry = LogRow(
        campaign,
        turn.seq,
        turn.user.id,
        request.id,
        request.fingerprint(),
        encoded(result).decode(),
        outcome.written(),
        bool(outcome.reports),
        _journal(turn) if outcome.undoable and (turn.changes or turn.effects) else None,
    )
    rows = turn.rows + turn.venue.log.index.rows_for(turn.seq)
    commit = Commit(entry, {}, rows, turn.undoes, turn.revokes)
    for (kind, key), new in turn.changes.items():
        commit.entities[kind.stored_as, key] = _loadable(new)
    if turn.changes and not turn.undoes:  # an undo only restores, and a mere roll builds on nothing
        rows += _touches(turn)
    return commit


def _loadable(entity: Entity | None) -> str | None:
    """`but` checks no bounds, and one value stored past them would keep the campaign shut."""
    body = _body(entity)
    if entity and body:
        try:
            entity.model_validate_json(body)
        except ValidationError as error:
            raise refusal_for(error, "command.out_of_bounds") from None
    return body


def _body(entity: Entity | None) -> str | None:
    return encoded(entity).decode() if entity else None


def _journal(turn: Turn) -> str | None:
    previous = tuple(
        Previous(kind=kind.stored_as, id=key, body=_body(turn.committed.get(kind, key)))
        for kind, key in turn.changes
        if kind.undoable
    )
    if not previous and not turn.effects:
        return None
    return encoded(Journal(previous=previous, effects=turn.effects)).decode()


def _touches(turn: Turn) -> list[Row]:
    keys = turn.changes.keys() | turn.relied_on
    return [touch((kind.stored_as, key), turn.seq) for kind, key in keys if kind.undoable]
