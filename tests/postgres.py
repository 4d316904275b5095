"""A PostgreSQL cluster of the tests' own, on a free loopback port."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from sqlalchemy import NullPool, create_engine

from tests.process import free_port

PASSWORD = "a-password-to-keep-quiet"


def program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    found = shutil.which(name, path=os.pathsep.join([*map(str, debian), os.environ["PATH"]]))
    assert found, f"The tests need PostgreSQL's {name}. `make test` installs it."
    return found


class Cluster:
    def __init__(self):
        self._port = free_port()
        self._numbers = count()
        # PostgreSQL will not run as root, and pytest's own folders are closed to other users.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="companion-postgres-"))

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=companion", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k '' -c fsync=off"
        self._run("pg_ctl", "start", "--log", self._folder / "log", "--options", options)

    def crash(self):
        """Stop at once, with no checkpoint and no goodbye."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self):
        name = f"test_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return f"postgresql://{self._address}/{name}"

    def execute(self, statement):
        url = f"postgresql+psycopg://{self._address}/postgres"
        with create_engine(url, isolation_level="AUTOCOMMIT", poolclass=NullPool).connect() as root:
            root.exec_driver_sql(statement)

    @property
    def _address(self):
        return f"companion:{PASSWORD}@127.0.0.1:{self._port}"

    def _run(self, name, *args):
        subprocess.run(
            [program(name), *args],
            env={"PGDATA": str(self._folder / "data"), "LC_ALL": "C"},
            cwd=self._folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )
