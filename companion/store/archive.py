"""Reads what one campaign has stored. Each read runs in a thread, off the event loop."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Engine, Executable, Row, bindparam, func, select

from companion.store import tables
from companion.store.commit import EntityKey
from companion.store.credentials import Role
from companion.store.threads import in_thread

_log, _touches = tables.log.c, tables.touches.c
_postings, _receipts = tables.postings.c, tables.receipts.c


class Stored(NamedTuple):
    """A campaign as it was last committed."""

    name: str
    epoch: str
    seq: int
    entities: Sequence[tuple[str, str]]
    """The kind and body of each."""


class LogRecord(NamedTuple):
    """One committed command."""

    seq: int
    outcome: str
    journal: str | None
    undone_by: int | None


class TokenHolder(NamedTuple):
    digest: str
    user: str
    role: Role
    created_at: float


# Building a statement costs more than running it, so those that play needs are built once.
_ENTRIES = select(*(_log[name] for name in LogRecord._fields)).where(
    _log.campaign == bindparam("campaign")
)
_BY_SEQ = _ENTRIES.where(_log.seq.in_(bindparam("seqs", expanding=True)))
_TOLD = (
    _ENTRIES.where(_log.told, _log.seq > bindparam("after"), _log.seq < bindparam("before"))
    .order_by(_log.seq.desc())
    .limit(bindparam("limit"))
)
_TOUCHING = (
    select(_touches.seq)
    .join(tables.log, (_log.campaign == _touches.campaign) & (_log.seq == _touches.seq))
    .where(*(_touches[name] == bindparam(name) for name in ("campaign", "kind", "id")))
    .where(_touches.seq > bindparam("after"), _log.undone_by.is_(None))
    .limit(bindparam("limit"))
)
_POSTINGS = select(_postings.block, _postings.bits).where(
    _postings.campaign == bindparam("campaign"),
    _postings.term.in_(bindparam("terms", expanding=True)),
    _postings.block.between(bindparam("first"), bindparam("last")),
)
_RECEIPTS = select(_receipts.effect, _receipts.body).where(
    _receipts.campaign == bindparam("campaign"),
    _receipts.effect.in_(bindparam("effects", expanding=True)),
)


class Archive:
    def __init__(self, engine: Engine, campaign: str) -> None:
        self._engine = engine
        self.campaign = campaign

    async def load(self) -> Stored:
        campaigns, entities = tables.campaigns.c, tables.entities.c
        seq = select(func.max(_log.seq)).where(_log.campaign == self.campaign).scalar_subquery()
        [(name, epoch, last)] = await self._read(
            select(campaigns.name, campaigns.epoch, seq).where(campaigns.id == self.campaign)
        )
        rows = await self._read(
            select(entities.kind, entities.body)
            .where(entities.campaign == self.campaign)
            .order_by(entities.kind, entities.id)
        )
        return Stored(name, epoch, last or 0, [(kind, body) for kind, body in rows])

    async def entry(self, seq: int) -> LogRecord | None:
        return (await self.entries([seq])).get(seq)

    async def entries(self, seqs: Collection[int]) -> dict[int, LogRecord]:
        return {row.seq: LogRecord(*row) for row in await self._read(_BY_SEQ, seqs=list(seqs))}

    def every_entry(self) -> Iterator[LogRecord]:
        """Oldest first. This alone reads in the caller's thread, so it is not for play."""
        query = _ENTRIES.order_by(_log.seq).execution_options(yield_per=1_000)
        with self._engine.connect() as connection:
            for row in connection.execute(query, {"campaign": self.campaign}):
                yield LogRecord(*row)

    async def told(self, *, after: int, before: int, limit: int) -> list[LogRecord]:
        """The newest entries in a range that have something to tell, newest first."""
        rows = await self._read(_TOLD, after=after, before=before, limit=limit)
        return [LogRecord(*row) for row in rows]

    async def touching(self, key: EntityKey, *, after: int, limit: int) -> list[int]:
        """The later commands, not since undone, that changed or relied on an entity."""
        kind, entity = key
        rows = await self._read(_TOUCHING, kind=kind, id=entity, after=after, limit=limit)
        return [seq for (seq,) in rows]

    async def postings(
        self, terms: Collection[str], first: int, last: int
    ) -> Sequence[Sequence[Any]]:
        """The block and bits of these terms, in a range of blocks."""
        return await self._read(_POSTINGS, terms=list(terms), first=first, last=last)

    async def holders(self) -> list[TokenHolder]:
        """Everyone with a token that still works, oldest token first."""
        tokens = tables.tokens.c
        rows = await self._read(
            select(tokens.digest, tokens.holder, tokens.role, tokens.created_at)
            .where(tokens.campaign == self.campaign, ~tokens.revoked)
            .order_by(tokens.created_at)
        )
        return [TokenHolder(*row) for row in rows]

    async def receipts(self, effects: Collection[str]) -> dict[str, str]:
        rows = await self._read(_RECEIPTS, effects=list(effects))
        return {row.effect: row.body for row in rows}

    async def _read(self, query: Executable, **values: Any) -> Sequence[Row[*tuple[Any, ...]]]:
        def run() -> Sequence[Row[*tuple[Any, ...]]]:
            with self._engine.connect() as connection:
                return connection.execute(query, {"campaign": self.campaign, **values}).all()

        return await in_thread(run)
