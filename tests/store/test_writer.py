import asyncio

from sqlalchemy import event

from companion.store.archive import Archive
from companion.store.commit import Commit, LogRow
from companion.store.errors import FateUnknown, NotCommitted, Repeated
from companion.store.writer import Writer


def commit(campaign, seq=1, command_id="first", **fields):
    entry = {"campaign": campaign, "seq": seq, "sender": "gm", "command_id": command_id}
    texts = dict.fromkeys(("fingerprint", "result", "outcome"), "{}")
    return Commit(LogRow(**entry, **texts | fields, told=False, journal=None))


async def write(engine, *commits):
    writer = Writer(engine)
    verdicts = await asyncio.gather(*map(writer.commit, commits), return_exceptions=True)
    await writer.close()
    return [verdict and type(verdict) for verdict in verdicts]


async def test_commands_that_arrive_together_share_one_transaction(engine):
    transactions = []
    event.listen(engine, "commit", transactions.append)

    assert await write(engine, *(commit(str(number)) for number in range(50))) == [None] * 50
    assert len(transactions) == 1


async def test_one_campaigns_failure_is_its_own(engine):
    await write(engine, commit("repeats"), commit("stale"))

    verdicts = await write(
        engine,
        commit("fine"),
        commit("repeats", seq=2),
        commit("stale", command_id="second"),
        commit("broken", result=object()),
    )

    assert verdicts == [None, Repeated, FateUnknown, NotCommitted]
    assert await Archive(engine, "fine").entry(1)
    assert await Archive(engine, "repeats").entry(2) is None
