import gzip
import sqlite3

import pytest
from sqlalchemy import text

from companion.store import scratch, snapshots
from companion.store.archive import Archive
from companion.store.credentials import new_pairing_code, new_token
from companion.store.database import open_database
from companion.store.directory import Directory
from companion.store.errors import StoreError
from companion.store.restoring import bring_in
from companion.store.setup import Setup
from tests.store.filled import PLAYED, contents, fill, filled


@pytest.fixture
def file(tmp_path):
    return tmp_path / "saved.sqlite3.gz"


def restore(file, engine, **options):
    with snapshots.opened(file, file.parent) as saved:
        bring_in(saved, engine, Directory(saved).campaigns(), **options)


def test_a_campaign_goes_to_postgresql_and_back_whole_and_alone(tmp_path, cluster, file):
    with (
        open_database(tmp_path / "first") as first,
        open_database(tmp_path, cluster.new_database()) as postgres,
        open_database(tmp_path / "last") as last,
    ):
        campaign = filled(first, numbers=range(1, 2_101))
        filled(first, "Another table's")
        for source, target in ((first, postgres), (postgres, last)):
            heard = []
            snapshots.save(source, file, campaign, lambda *told, heard=heard: heard.append(told))
            restore(file, target)

            assert contents(target, campaign) == contents(first, campaign)
            assert [each.name for each in Directory(target).campaigns()] == ["Voyage"]
            rows = 1 + 2_100 * len(PLAYED)
            assert ("Copying", rows, rows) in heard


@pytest.mark.parametrize("is_export", [True, False])
def test_a_saved_file_holds_no_trace_of_a_token_or_code(engine, file, is_export):
    campaign, credentials = filled(engine), (new_token("gm", "gm"), new_pairing_code())
    for credential in credentials:
        Directory(engine).issue(campaign, credential)

    snapshots.save(engine, file, campaign if is_export else None)

    saved = gzip.decompress(file.read_bytes())
    assert campaign.encode() in saved
    assert not any(each.row.values["digest"].encode() in saved for each in credentials)


async def test_a_restore_goes_back_to_a_new_epoch_and_signs_everyone_out(engine, file):
    directory, campaign = Directory(engine), filled(engine)
    token = directory.issue(campaign, new_token("gm", "gm"))
    then, epoch = contents(engine, campaign), (await Archive(engine, campaign).load()).epoch
    snapshots.save(engine, file)
    fill(engine, campaign, [4])
    code = directory.issue(campaign, new_pairing_code())
    newer = filled(engine, "Begun since")
    newer_rows, newer_token = contents(engine, newer), directory.issue(newer, new_token("gm", "gm"))

    restore(file, engine)

    assert contents(engine, campaign) == then
    assert (await Archive(engine, campaign).load()).epoch != epoch
    assert directory.find(campaign, token).revoked
    assert directory.pair(code, "gm") is None
    assert contents(engine, newer) == newer_rows
    assert not directory.find(newer, newer_token).revoked


def test_a_restore_cancels_set_up_links_and_keys_since_they_open_any_campaign(engine, file):
    setup = Setup(engine)
    snapshots.save(engine, file, filled(engine))
    link, key = setup.new_link(), setup.enter(setup.new_link())

    restore(file, engine)

    assert setup.enter(link) is None
    assert not setup.admits(key)


def test_a_restore_that_is_cut_short_changes_nothing(engine, file):
    campaign = filled(engine)
    snapshots.save(engine, file)
    fill(engine, campaign, [4])
    before = contents(engine, campaign)

    def interrupt(_doing, done, _total):
        if done > 4:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        restore(file, engine, progress=interrupt)

    assert contents(engine, campaign) == before


def test_an_export_is_of_one_moment_although_play_goes_on(engine, file):
    campaign = filled(engine)
    before = contents(engine, campaign)

    def play_on(doing, done, _total):
        if doing == "Copying":
            fill(engine, campaign, [100 + done])

    snapshots.save(engine, file, campaign, play_on)

    with snapshots.opened(file, file.parent) as saved:
        assert contents(saved, campaign) == before != contents(engine, campaign)


def someone_elses_database(_whole):
    with sqlite3.connect(":memory:") as connection:
        connection.execute("CREATE TABLE recipes (name)")
        return gzip.compress(connection.serialize())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: b"",
        lambda whole: whole[:-20],
        lambda whole: whole[:200] + bytes([whole[200] ^ 1]) + whole[201:],
        lambda whole: b"Dear diary",
        lambda whole: gzip.compress(b"Dear diary" * 100),
        someone_elses_database,
    ],
)
def test_a_spoiled_file_is_refused_by_name_and_leaves_no_litter(tmp_path, file, spoil):
    with open_database(tmp_path) as engine:
        snapshots.save(engine, file, filled(engine))
        file.write_bytes(spoil(file.read_bytes()))

        with pytest.raises(StoreError, match=r"saved\.sqlite3\.gz is damaged, or is not"):
            restore(file, engine)

    assert not list(tmp_path.glob(f"{scratch.PREFIX}*"))


def test_a_file_from_a_newer_release_is_refused(tmp_path, file):
    with open_database(tmp_path) as engine:
        with engine.begin() as connection:
            connection.execute(text("UPDATE alembic_version SET version_num = '9999_future'"))
        snapshots.save(engine, file)

        with pytest.raises(StoreError, match="newer Companion"):
            restore(file, engine)
