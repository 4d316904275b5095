import asyncio
import sqlite3
from contextlib import closing

from sqlalchemy import event, select

from companion.store import tables
from companion.store.archive import Archive
from companion.store.checkpoints import COMMANDS_BETWEEN
from companion.store.commit import Commit, LogRow
from companion.store.database import open_database
from companion.store.engines import file_of
from companion.store.errors import FateUnknown, NotCommitted, Repeated
from companion.store.first_runs import FirstRuns
from companion.store.writer import Writer


def commit(campaign, seq=1, command_id="first", **fields):
    entry = {"campaign": campaign, "seq": seq, "sender": "gm", "command_id": command_id}
    texts = dict.fromkeys(("fingerprint", "result", "outcome"), "{}")
    return Commit(LogRow(**entry, **texts | fields, told=False, journal=None))


def with_entities(commit, **bodies):
    return Commit(commit.entry, {("hero", key): body for key, body in bodies.items()})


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


async def test_entities_are_put_and_dropped_for_each_campaign_alone(engine):
    names = [str(number) for number in range(70)]
    await write(engine, *(with_entities(commit(name), ann="1", bo="2") for name in names))
    await write(engine, *(with_entities(commit(n, 2, "next"), ann=None, bo=n) for n in names[1:]))

    with engine.connect() as connection:
        stored = {tuple(row) for row in connection.execute(select(tables.entities))}
    untouched = {("0", "hero", "ann", "1"), ("0", "hero", "bo", "2")}
    assert stored == untouched | {(name, "hero", "bo", name) for name in names[1:]}


async def test_each_who_asks_together_hears_of_their_own_first_run(engine):
    await write(engine, *(commit(str(n), seq=n + 1, result=f"[{n}]") for n in range(0, 70, 2)))
    first_runs = FirstRuns(engine)

    asked = [(str(n), "gm", "first") for n in range(70)] + [("0", "ann", "first"), ("0", "gm", "")]
    found = await asyncio.gather(*map(first_runs.submit, asked))
    await first_runs.close()

    assert found[:70:2] == [(n + 1, "{}", f"[{n}]") for n in range(0, 70, 2)]
    assert set(found[1:70:2] + found[70:]) == {None}


async def test_a_restart_of_postgresql_between_commits_refuses_nothing(tmp_path, cluster):
    with open_database(tmp_path, cluster.new_database()) as engine:
        writer = Writer(engine)
        await writer.commit(commit("voyage"))
        cluster.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            f"WHERE datname = '{engine.url.database}'"
        )
        await writer.commit(commit("voyage", 2, "second"))
        await writer.close()

        assert await Archive(engine, "voyage").entry(2)


async def test_the_write_ahead_log_is_folded_into_the_file_as_play_goes_on(tmp_path):
    with open_database(tmp_path) as engine:
        await write(engine, *(commit(f"voyage {n}") for n in range(COMMANDS_BETWEEN - 1)))
        assert b"voyage 1" not in file_of(engine).read_bytes()

        await write(engine, *(commit(f"siege {n}") for n in range(COMMANDS_BETWEEN)))
        assert b"voyage 1" in file_of(engine).read_bytes()


async def test_the_log_cannot_be_restarted_under_a_checkpoint(tmp_path):
    """Older releases of SQLite lose commits if it is."""
    held_back = []

    def try_to_restart(_connection, _cursor, statement, *_):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(file_of(engine), timeout=0)) as rival:
                busy, *_ = rival.execute("PRAGMA wal_checkpoint(RESTART)").fetchone()
            held_back.append(bool(busy))

    with open_database(tmp_path) as engine:
        event.listen(engine, "before_cursor_execute", try_to_restart)
        await write(engine, *(commit(f"voyage {n}") for n in range(COMMANDS_BETWEEN)))
        assert held_back == [True]
