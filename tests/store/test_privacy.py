from companion.store.backups import Backups
from companion.store.database import open_database
from tests.store.filled import filled


def test_no_other_user_of_the_computer_can_read_a_campaign_in_a_shared_folder(tmp_path):
    tmp_path.chmod(0o1777)  # as Docker's volume is

    with open_database(tmp_path) as engine:
        filled(engine)
        backup = Backups(tmp_path).take(engine, "manual").file

        files = [backup, *(tmp_path / f"companion.sqlite3{end}" for end in ("", "-wal"))]
        assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 3
