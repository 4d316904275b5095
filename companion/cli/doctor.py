"""`companion doctor`. It changes no campaign, and migrates nothing."""

import shutil
from collections.abc import Callable, Iterator

import typer
from sqlalchemy.exc import DBAPIError

from companion.cli.examining import about_campaigns, why_it_would_not_restore
from companion.cli.findings import Finding, fine, problem, warning
from companion.cli.options import AsJson, Data, DatabaseUrl, Port, PublicUrl, read_settings, show
from companion.invocation import command_line
from companion.server.settings import MIB, Settings
from companion.store import health, schema
from companion.store.backups import BEFORE_RESTORE, Backups
from companion.store.engines import engine_for, is_sqlite, place_of, require_writable
from companion.store.errors import StoreError
from companion.store.loss import require_not_lost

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
    place, backups = place_of(engine), Backups(settings.backups)
    try:
        require_not_lost(engine, backups)
        if health.is_blank(engine):
            raise StoreError(f"There is no database at {place}. Start Companion once to make it.")
        if not is_sqlite(engine):
            yield from map(problem, health.risks_in(engine))
        elif damage := health.damage_in(engine):
            yield problem(f"{place} is damaged ({damage}). Run: {command_line('restore')}")
        else:
            yield fine(f"The database at {place} is sound.")
        if schema.is_current(engine):
            yield from about_campaigns(engine, backups)
        else:
            yield warning(f"The database at {place} will be updated when Companion next starts.")
    except DBAPIError as error:
        remedy = f". Run: {command_line('restore')}" if health.is_damage(error) else ""
        yield problem(f"The database at {place} cannot be read: {error.orig}{remedy}")
    finally:
        engine.dispose()


def _backups(settings: Settings) -> Iterator[Finding]:
    if not settings.backup_hours:
        yield warning("Automatic backups are off, because COMPANION_BACKUP_HOURS is 0.")
    if settings.backups.exists():
        require_writable(settings.backups)
    if listed := Backups(settings.backups).listed():
        engine = engine_for(settings.data, settings.database_url)
        own = Backups(settings.backups).of(engine) or listed
        # The copy that a restore sets aside may hold the damage that it mended.
        newest = ([each for each in own if BEFORE_RESTORE not in each.file.name] or own)[-1]
        taken = newest.taken.astimezone()
        said = f"The newest backup in {settings.backups} is from {taken:%Y-%m-%d %H:%M}."
        if reason := why_it_would_not_restore(newest.file, None, settings.data):
            yield warning(f"{said} It cannot be restored. {reason} Run: {command_line('backup')}")
        else:
            yield fine(said)
    else:
        yield warning(f"There is no backup yet. Run: {command_line('backup')}")
