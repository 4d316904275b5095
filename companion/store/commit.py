"""Everything that one command writes, and how a batch of those becomes SQL."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypedDict

from sqlalchemy import Connection, Table, bindparam, delete, insert, select, text, update

from companion.store import tables

EntityKey = tuple[str, str]
"""An entity's kind and id."""


class LogRow(TypedDict):
    campaign: str
    seq: int
    sender: str
    command_id: str
    fingerprint: str
    result: str
    outcome: str
    told: bool
    journal: str | None


class Row(NamedTuple):
    """A row to add to a table whose rows belong to a campaign."""

    table: Table
    values: dict[str, Any]


@dataclass(slots=True)
class Commit:
    entry: LogRow
    entities: dict[EntityKey, str | None] = field(default_factory=dict)
    """The new body of each changed entity, or None if it was removed."""
    rows: Sequence[Row] = ()
    undoes: Sequence[int] = ()
    revokes: Sequence[str] = ()
    """The digests of tokens."""


def touch(key: EntityKey, seq: int) -> Row:
    return Row(tables.touches, {"kind": key[0], "id": key[1], "seq": seq})


def receipt(effect: str, body: str) -> Row:
    return Row(tables.receipts, {"effect": effect, "body": body})


_ADD_ENTRY = insert(tables.log)
# SQLite and PostgreSQL spell this alike. Rewriting a row in place leaves its index untouched.
_PUT_ENTITY = text(
    "INSERT INTO entities (campaign, kind, id, body) VALUES (:campaign, :kind, :id, :body) "
    "ON CONFLICT (campaign, kind, id) DO UPDATE SET body = excluded.body"
)
_DROP_ENTITY = delete(tables.entities).where(
    *(column == bindparam(column.name) for column in tables.entities.primary_key)
)


def write(connection: Connection, batch: Sequence[Commit]) -> None:
    """Write commits of different campaigns, with one statement for each table."""
    put, dropped = [], []
    added: defaultdict[Table, list[dict[str, Any]]] = defaultdict(list)
    connection.execute(_ADD_ENTRY, [commit.entry for commit in batch])
    for commit in batch:
        campaign = commit.entry["campaign"]
        for (kind, entity), body in commit.entities.items():
            key = {"campaign": campaign, "kind": kind, "id": entity}
            if body is None:
                dropped.append(key)
            else:
                put.append({**key, "body": body})
        for row in commit.rows:
            added[row.table].append({"campaign": campaign, **row.values})
        if commit.undoes:
            connection.execute(
                update(tables.log)
                .where(tables.log.c.campaign == campaign, tables.log.c.seq.in_(commit.undoes))
                .values(undone_by=commit.entry["seq"])
            )
        if commit.revokes:
            revoked = tables.tokens.c.digest.in_(commit.revokes)
            connection.execute(update(tables.tokens).where(revoked).values(revoked=True))
    if put:
        connection.execute(_PUT_ENTITY, put)
    if dropped:
        connection.execute(_DROP_ENTITY, dropped)
    for table, rows in added.items():
        connection.execute(insert(table), rows)


def is_repeat(connection: Connection, commit: Commit) -> bool:
    """Whether this sender's command id is already in the log."""
    log, entry = tables.log.c, commit.entry
    found = select(log.seq).where(
        log.campaign == entry["campaign"],
        log.sender == entry["sender"],
        log.command_id == entry["command_id"],
    )
    return connection.scalar(found) is not None
