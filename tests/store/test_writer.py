import asyncio
from contextlib import ExitStack

from sqlalchemy import event, select

from companion.store import engines, tables
from companion.store.archive import Archive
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


async def test_the_write_ahead_log_is_folded_into_the_file_as_play_goes_on(tmp_path, monkeypatch):
    monkeypatch.setattr(engines, "_PAGES_BETWEEN_CHECKPOINTS", 500)
    # SQLite also folds the log in when its last connection closes.
    with open_database(tmp_path) as engine, engine.connect():
        await write(engine, commit("voyage"))
        assert b"voyage" not in file_of(engine).read_bytes()

        await write(engine, commit("siege", result="x" * 500 * 4_096))
        assert b"voyage" in file_of(engine).read_bytes()


async def test_only_the_writers_connection_takes_checkpoints(tmp_path):
    """One on another connection can meet a commit, which corrupts the file in older SQLite."""

    def pages_between(connection):
        return connection.exec_driver_sql("PRAGMA wal_autocheckpoint").scalar()

    with open_database(tmp_path) as engine:
        writer = Writer(engine)
        await writer.commit(commit("voyage"))
        assert pages_between(writer._connection) > 0

        await writer.close()
        with ExitStack() as pooled:
            connections = [pooled.enter_context(engine.connect()) for _ in range(6)]
            assert set(map(pages_between, connections)) == {0}
