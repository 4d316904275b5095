"""The file that a backup or an export is: a SQLite database, compressed with gzip.

One form serves both kinds of database, gzip's checksum finds damage, and the migrations that update
a database also update an old file.
"""

import gzip
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from companion.invocation import command_line
from companion.store import schema
from companion.store.copying import LeftOut, copy_campaigns, remove_campaigns, working_copy
from companion.store.engines import FILE_NAME
from companion.store.errors import StoreError
from companion.store.packing import pack, unpack
from companion.store.positions import Positions, positions_in
from companion.store.rows import Progress, unwatched
from companion.store.scratch import scratch_in

SUFFIX = ".sqlite3.gz"

Inspect = Callable[[Engine, str], str | None]
"""Says what is wrong with a campaign, if anything is."""


class Snapshot(NamedTuple):
    file: Path
    contents: Positions
    left_out: LeftOut

    def moved_to(self, file: Path) -> "Snapshot":
        return self._replace(file=self.file.replace(file))


class NothingSound(StoreError):
    """Every campaign was left out, so no file was written."""

    def __init__(self, left_out: LeftOut) -> None:
        causes = "; ".join(dict.fromkeys(left_out.values()))
        doctor = command_line("doctor")
        super().__init__(f"Nothing was saved, because of damage ({causes}). Run: {doctor}")
        self.left_out = left_out


@contextmanager
def drafted(
    engine: Engine,
    folder: Path,
    campaign: str | None = None,
    progress: Progress = unwatched,
    inspect: Inspect | None = None,
) -> Iterator[Snapshot]:
    """One campaign, or all that are sound, in a file that is deleted unless it is moved."""
    try:
        with scratch_in(folder) as scratch:
            plain, packed = scratch / FILE_NAME, scratch / f"packed{SUFFIX}"
            copy = working_copy(plain)
            left_out = copy_campaigns(engine, copy, campaign, progress)
            if inspect:
                left_out |= _remove_unsound(copy, inspect)
            contents = positions_in(copy)
            if left_out and not contents:
                raise NothingSound(left_out)
            pack(plain, packed, contents, progress)
            yield Snapshot(packed, contents, left_out)
    except (OSError, DBAPIError) as error:
        raise StoreError(f"Nothing could be saved in {folder}: {_cause(error)}.") from error


def save(
    engine: Engine,
    file: Path,
    campaign: str | None = None,
    progress: Progress = unwatched,
    inspect: Inspect | None = None,
) -> Snapshot:
    """The file appears only once it is whole."""
    with drafted(engine, file.parent, campaign, progress, inspect) as draft:
        return draft.moved_to(file)


@contextmanager
def opened(file: Path, workspace: Path, progress: Progress = unwatched) -> Iterator[Engine]:
    """A working copy of a saved file, brought up to this release. The file is left as it is."""
    with scratch_in(workspace) as scratch:
        engine = working_copy(scratch / FILE_NAME)
        try:
            unpack(file, scratch / FILE_NAME, progress)
            if schema.revision_of(engine) is None:
                raise EOFError("it holds no campaigns")
            if not schema.is_current(engine):
                schema.migrate(engine)
        except (gzip.BadGzipFile, EOFError, zlib.error, DBAPIError) as error:
            raise StoreError(
                f"{file} is damaged, or is not a Companion backup or export ({_cause(error)})."
            ) from error
        except OSError as error:
            raise StoreError(f"{file} could not be unpacked: {_cause(error)}.") from error
        yield engine


def _remove_unsound(copy: Engine, inspect: Inspect) -> LeftOut:
    unsound = {each: fault for each in positions_in(copy) if (fault := inspect(copy, each))}
    if unsound:
        remove_campaigns(copy, unsound)
    return unsound


def _cause(error: Exception) -> object:
    return getattr(error, "orig", None) or getattr(error, "strerror", None) or error
