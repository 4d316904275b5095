"""`companion doctor`. It changes no campaign, and migrates nothing."""

import shutil
import time
from collections.abc import Callable, Iterator

import typer
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from companion.cli.findings import Finding, fine, problem, warning
from companion.cli.options import AsJson, Data, DatabaseUrl, Port, PublicUrl, read_settings, show
from companion.server.settings import MIB, Settings
from companion.store import health, schema
from companion.store.backups import Backups
from companion.store.directory import Directory
from companion.store.engines import engine_for, file_of, is_sqlite, place_of, require_writable
from companion.store.errors import StoreError

LITTLE_ROOM = 200 * MIB

Check = Callable[[Settings], Iterator[Finding]]


def doctor(
    port: Port = None,
    data: Data = None,
    database_url: DatabaseUrl = None,
    public_url: PublicUrl = None,
    as_json: AsJson = False,
) -> None:
    """Check the data folder, the database, the backups and the service's addresses."""
    from companion.cli.reaching import addresses  # the other subcommands start faster without it

    settings = read_settings(port=port, data=data, database_url=database_url, public_url=public_url)
    checks = (_folder, _database, _backups, addresses)
    findings = [finding for check in checks for finding in _run(check, settings)]
    lines = "\n".join(f"{each.level.upper():8}{each.words}" for each in findings)
    show(as_json, [each._asdict() for each in findings], lines)
    raise typer.Exit(any(each.level == "problem" for each in findings))


def _run(check: Check, settings: Settings) -> Iterator[Finding]:
    try:
        yield from check(settings)
    except StoreError as error:
        yield problem(str(error))


def _folder(settings: Settings) -> Iterator[Finding]:
    if not settings.data.exists():
        yield problem(f"There is no folder {settings.data}. Check --data, or start Companion once.")
        return
    require_writable(settings.data)
    free = shutil.disk_usage(settings.data).free
    room = f"The data folder, {settings.data}, has {free // MIB:,} MB free."
    yield fine(room) if free > LITTLE_ROOM else warning(f"{room} A full disk stops play.")


def _database(settings: Settings) -> Iterator[Finding]:
    engine = engine_for(settings.data, settings.database_url)
    place = place_of(engine)
    try:
        if not is_sqlite(engine):
            yield from map(problem, health.risks_in(engine))
        elif not file_of(engine).exists():
            raise StoreError(f"There is no database at {place}. Start Companion once to make it.")
        elif damage := health.damage_in(engine):
            raise StoreError(f"{place} is damaged ({damage}). Run: companion restore")
        if schema.is_current(engine):
            yield fine(f"The database at {place} is sound.")
            yield from _campaigns(engine)
        else:
            yield warning(f"The database at {place} will be updated when Companion next starts.")
    except DBAPIError as error:
        yield problem(f"The database at {place} cannot be read: {error.orig}")
    finally:
        engine.dispose()


def _campaigns(engine: Engine) -> Iterator[Finding]:
    from companion.campaign.hosting.inspection import unreadable  # imports every rule

    campaigns = Directory(engine).campaigns()
    problems = [problem(words) for each in campaigns if (words := unreadable(engine, each))]
    yield from problems or [fine(f"Every campaign opens ({len(campaigns)}).")]


def _backups(settings: Settings) -> Iterator[Finding]:
    if not settings.backup_hours:
        yield warning("Automatic backups are off, because COMPANION_BACKUP_HOURS is 0.")
    if settings.backups.exists():
        require_writable(settings.backups)
    if files := Backups(settings.backups).files():
        taken = time.strftime("%Y-%m-%d %H:%M", time.localtime(files[-1].stat().st_mtime))
        yield fine(f"The newest backup in {settings.backups} is from {taken}.")
    else:
        yield warning("There is no backup yet. Run: companion backup")
