"""Everything that one command writes, and how a batch of those becomes SQL."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, update

from companion.store import bulk, tables

EntityKey = tuple[str, str]
"""An entity's kind and id."""


class LogRow(NamedTuple):
    campaign: str
    seq: int
    sender: str
    command_id: str
    fingerprint: str
    result: str
    outcome: str
    told: bool
    journal: str | None


class Insert(NamedTuple):
    """A row to add to a table whose rows belong to a campaign."""

    table: Table
    values: dict[str, Any]


@dataclass(slots=True)
class Commit:
    entry: LogRow
    entities: dict[EntityKey, str | None] = field(default_factory=dict)
    """The new body of each changed entity, or None if it was removed."""
    rows: Sequence[Insert] = ()
    undoes: Sequence[int] = ()
    revokes: Sequence[str] = ()
    """The digests of tokens."""


def touch(key: EntityKey, seq: int) -> Insert:
    return Insert(tables.touches, {"kind": key[0], "id": key[1], "seq": seq})


def receipt(effect: str, body: str) -> Insert:
    return Insert(tables.receipts, {"effect": effect, "body": body})


_ADD_ENTRIES = bulk.insert_into(tables.log.name, LogRow._fields)
# Rewriting a row in place leaves its index untouched.
_PUT_ENTITIES = """
INSERT INTO entities (campaign, kind, id, body) VALUES {rows}
ON CONFLICT (campaign, kind, id) DO UPDATE SET body = excluded.body
"""
_DROP_ENTITIES = """
DELETE FROM entities WHERE (campaign, kind, id) IN (SELECT * FROM (VALUES {rows}) AS dropped)
"""


def write(connection: Connection, batch: Sequence[Commit]) -> None:
    """Write commits of different campaigns, with their rows for each table together."""
    bulk.execute(connection, _ADD_ENTRIES, [commit.entry for commit in batch])
    rows: defaultdict[str, list[tuple[object, ...]]] = defaultdict(list)
    for commit in batch:
        campaign = commit.entry.campaign
        for key, body in commit.entities.items():
            if body is None:
                rows[_DROP_ENTITIES].append((campaign, *key))
            else:
                rows[_PUT_ENTITIES].append((campaign, *key, body))
        for table, values in commit.rows:
            adding = bulk.insert_into(table.name, ("campaign", *values))
            rows[adding].append((campaign, *values.values()))
        if commit.undoes:
            connection.execute(
                update(tables.log)
                .where(tables.log.c.campaign == campaign, tables.log.c.seq.in_(commit.undoes))
                .values(undone_by=commit.entry.seq)
            )
        if commit.revokes:
            revoked = tables.tokens.c.digest.in_(commit.revokes)
            connection.execute(update(tables.tokens).where(revoked).values(revoked=True))
    for sql, its_rows in rows.items():
        bulk.execute(connection, sql, its_rows)
