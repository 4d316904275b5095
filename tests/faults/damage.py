"""What a failing disk does to a database of either kind, while no service is running."""

from pathlib import Path

from sqlalchemy import select, text, update

from companion.store import tables
from companion.store.database import open_database
from companion.store.engines import FILE_NAME

_SQLITE_PAGE, _POSTGRES_PAGE = 4_096, 8_192


class Disk:
    def __init__(self, data, url, cluster):
        self._data, self._url, self._cluster = data, url, cluster

    def lose_everything(self, how):
        if self._url:
            name = self._url.rpartition("/")[2]
            self._cluster.execute(f"DROP DATABASE {name} WITH (FORCE)")
            self._cluster.execute(f"CREATE DATABASE {name}")
        elif how == "emptied":
            (self._data / FILE_NAME).write_bytes(b"")
        else:
            (self._data / FILE_NAME).unlink()

    def change_a_byte(self, column, *where):
        """Spoil the last byte of one value."""
        with open_database(self._data, self._url) as engine, engine.begin() as connection:
            whole = connection.execute(select(column).where(*where)).scalar_one()
            connection.execute(
                update(column.table).where(*where).values({column: whole[:-1] + "]"})
            )

    def zero_the_page_of(self, campaign, seq):
        """The page of the log that holds one outcome."""
        log = tables.log.c
        with open_database(self._data, self._url) as engine, engine.connect() as connection:
            row = select(log.outcome).where(log.campaign == campaign, log.seq == seq)
            outcome = connection.scalar(row).encode()
            if self._url:
                self._cluster.execute("CHECKPOINT")
                place = "current_setting('data_directory') || '/' || pg_relation_filepath('log')"
                file = Path(connection.scalar(text(f"SELECT {place}")))
        if not self._url:
            _zero(self._data / FILE_NAME, outcome, _SQLITE_PAGE)
            return
        self._cluster.crash()  # or it would go on reading the page from memory
        _zero(file, outcome, _POSTGRES_PAGE)
        file.with_name(f"{file.name}_fsm").unlink(missing_ok=True)  # its record of free space
        self._cluster.start()
        with open_database(self._data, self._url) as engine, engine.connect() as connection:
            # As autovacuum would, offer the page to new rows, which old index entries then find.
            connection.execution_options(isolation_level="AUTOCOMMIT").execute(text("VACUUM log"))


def _zero(file, holding, page):
    with file.open("r+b") as opened:
        opened.seek(opened.read().rindex(holding) // page * page)
        opened.write(bytes(page))
