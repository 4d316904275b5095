"""`companion backup` and `restore`, and `companion campaign export` and `import`."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import Engine

from companion.cli.examining import about_history, why_it_would_not_restore
from companion.cli.options import (
    AsJson,
    Data,
    DatabaseUrl,
    Which,
    choose,
    database,
    read_settings,
    show,
    stop,
    stopping_on_store_errors,
)
from companion.cli.progress import progress_bar
from companion.invocation import command_line
from companion.server.settings import Settings
from companion.store import snapshots
from companion.store.backups import BEFORE_RESTORE, Backups
from companion.store.directory import Directory, Listing, is_sample
from companion.store.engines import engine_for, require_writable
from companion.store.errors import StoreError
from companion.store.packing import contents_of
from companion.store.rebuilding import rebuild_if_damaged, rebuild_indexes
from companion.store.restoring import bring_in

Only = Annotated[str | None, typer.Option(help="Take only this campaign from the file.")]


def backup(
    file: Annotated[Path | None, typer.Argument(help="Default: in the backups folder.")] = None,
    data: Data = None,
    database_url: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Save every campaign to one file. Play can go on meanwhile."""
    from companion.campaign.hosting.inspection import why_it_is_unsound  # imports every rule

    settings = read_settings(data=data, database_url=database_url)
    with database(settings) as engine:
        if not (campaigns := Directory(engine).campaigns()):
            stop("There is no campaign here to back up. Check --data.")
        with progress_bar() as progress:
            if file is None:
                saved = Backups(settings.backups).take(
                    engine, "manual", progress, why_it_is_unsound
                )
            else:
                saved = snapshots.save(engine, _unused(file), None, progress, why_it_is_unsound)
    show(as_json, {"file": str(saved.file)}, f"Backed up to {saved.file}")
    if damaged := [each for each in campaigns if each.id in saved.left_out]:
        stop(f"Left out, because of damage: {_names(damaged)}. Run: {command_line('doctor')}")


def export(
    file: Annotated[Path, typer.Argument(help=f"The file to write: NAME{snapshots.SUFFIX}.")],
    campaign: Which = None,
    data: Data = None,
    database_url: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Save one campaign to a file, with its history and without its tokens."""
    from companion.campaign.hosting.inspection import why_it_does_not_open  # imports every rule

    with database(read_settings(data=data, database_url=database_url)) as engine:
        chosen = choose(Directory(engine).campaigns(), campaign)
        with progress_bar() as progress:
            snapshots.save(engine, _unused(file), chosen.id, progress, why_it_does_not_open)
    show(as_json, {"campaign": chosen.id, "file": str(file)}, f"Exported {chosen.name} to {file}")


def restore(
    file: Annotated[Path | None, typer.Argument(help="Leave out to list the backups.")] = None,
    campaign: Only = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data: Data = None,
    database_url: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Put campaigns back as they were in a backup. What they are now is backed up first."""
    settings = read_settings(data=data, database_url=database_url)
    backups = Backups(settings.backups)
    if file is None:
        _list(backups, campaign, settings.data, as_json)
        return
    if not file.exists() and (backups.folder / file).exists():
        file = backups.folder / file
    with _saved(file, campaign, settings) as (saved, campaigns):
        if not yes:
            _confirm(campaigns)
        with progress_bar() as progress:
            aside = rebuild_if_damaged(engine_for(settings.data, settings.database_url), progress)
        with database(settings, serving=True, afresh=True) as engine:
            if aside:
                _tell_of_rebuilding(aside, Directory(engine).campaigns(), campaigns)
            if here := _already_in(engine, campaigns):
                rebuild_indexes(engine)
                _back_up_first(backups, engine, here)
            _bring_in(saved, engine, campaigns, as_json)


def import_(
    file: Annotated[Path, typer.Argument(help="An export or a backup.")],
    campaign: Only = None,
    data: Data = None,
    database_url: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Add campaigns from a file. This replaces nothing."""
    settings = read_settings(data=data, database_url=database_url)
    with (
        _saved(file, campaign, settings) as (saved, campaigns),
        database(settings, serving=True, afresh=True) as engine,
    ):
        if here := _already_in(engine, campaigns):
            replace = _restoring(file, here)
            stop(f"Already here: {_names(here)}. To replace, run: {replace}")
        _bring_in(saved, engine, campaigns, as_json)


def _list(backups: Backups, campaign: str | None, workspace: Path, as_json: bool) -> None:
    """It ends at the last that would restore, and says why it passes over each later one."""
    files = backups.files()
    with stopping_on_store_errors():
        while files and (reason := why_it_would_not_restore(files[-1], campaign, workspace)):
            typer.echo(f"Passed over {files.pop().name}. {reason}", err=True)
    words = f"There is no backup to restore in {backups.folder}."
    if files:
        names = "".join(f"\n  {each.name}" for each in files)
        only = ("--campaign", campaign) if campaign else ()
        newest = command_line("restore", files[-1].absolute(), *only)
        words = f"In {backups.folder}, oldest first:{names}\nTo go back to the last, run: {newest}"
        for each in () if campaign else _left_out_of_the_last(files, workspace):
            listing = command_line("restore", "--campaign", each.id)
            words += f"\nIt lacks {each.name}. For that campaign, run: {listing}"
    show(as_json, [{"file": str(each)} for each in files], words)


def _left_out_of_the_last(files: list[Path], workspace: Path) -> Iterator[Listing]:
    found = set(contents_of(files[-1]))
    for file in reversed(files):
        if lacking := {key for key in contents_of(file).keys() - found if not is_sample(key)}:
            with suppress(StoreError), snapshots.opened(file, workspace) as saved:
                yield from (each for each in Directory(saved).campaigns() if each.id in lacking)
                found |= lacking


@contextmanager
def _saved(
    file: Path, only: str | None, settings: Settings
) -> Iterator[tuple[Engine, list[Listing]]]:
    """Open a file, and make sure that its campaigns can be played before anything is changed."""
    from companion.campaign.hosting.inspection import why_it_does_not_open  # imports every rule

    with stopping_on_store_errors(), ExitStack() as stack:
        require_writable(settings.data)
        with progress_bar() as progress:
            saved = stack.enter_context(snapshots.opened(file, settings.data, progress))
        campaigns = Directory(saved).campaigns()
        if not campaigns:
            stop(f"{file} holds no campaign.")
        if only is not None:
            campaigns = [choose(campaigns, only)]
        for each in campaigns:
            if problem := why_it_does_not_open(saved, each.id):
                others = " To take another, use --campaign." if len(campaigns) > 1 else ""
                stop(f"{problem} Nothing was changed.{others}")
            for finding in about_history(saved, each):
                typer.echo(finding.words, err=True)
        yield saved, campaigns


def _tell_of_rebuilding(aside: Path, kept: list[Listing], restored: list[Listing]) -> None:
    ids = {each.id for each in restored}
    others = [each for each in kept if each.id not in ids]
    carried = f"Carried over as they were: {_names(others)}. " if others else ""
    typer.echo(
        f"The database was damaged, and has been moved to {aside}. {carried}"
        f"This brings back only {_names(restored)}. If any other is missing, restore it too.",
        err=True,
    )


def _back_up_first(backups: Backups, engine: Engine, replaced: list[Listing]) -> None:
    """Damage that cannot be copied must not stand in the way of its own remedy."""
    from companion.campaign.hosting.inspection import why_it_does_not_open  # imports every rule

    with suppress(snapshots.NothingSound):
        with progress_bar() as progress:
            before = backups.take(engine, BEFORE_RESTORE, progress)
        saved = (each for each in replaced if each.id in before.contents)
        if sound := [each for each in saved if not why_it_does_not_open(engine, each.id)]:
            back = _restoring(before.file, sound)
            typer.echo(f"To take this restore back, run: {back}", err=True)
        else:
            typer.echo(f"What was here before is kept in {before.file}", err=True)


def _restoring(file: Path, campaigns: list[Listing]) -> str:
    """The commands that put back these campaigns, and no others that are in the file."""
    restore = partial(command_line, "restore", file.absolute())
    if contents_of(file).keys() == {each.id for each in campaigns}:
        return restore()
    return "\n  and: ".join(restore("--campaign", each.id) for each in campaigns)


def _bring_in(saved: Engine, engine: Engine, campaigns: list[Listing], as_json: bool) -> None:
    with progress_bar() as progress:
        bring_in(saved, engine, campaigns, progress)
    advice = "".join(
        f"\n  {each.name}: {command_line('pair', '--campaign', each.id)}" for each in campaigns
    )
    listed = [{"campaign": each.id, "name": each.name} for each in campaigns]
    show(as_json, listed, f"Done. Everyone is signed out, so pair again:{advice}")


def _confirm(campaigns: list[Listing]) -> None:
    warning = f"This puts back {_names(campaigns)}, in place of all play since."
    if not sys.stdin.isatty():
        stop(f"{warning} To go ahead, add --yes.")
    typer.confirm(f"{warning} Go ahead?", abort=True, err=True)


def _already_in(engine: Engine, campaigns: list[Listing]) -> list[Listing]:
    ids = {each.id for each in campaigns}
    return [each for each in Directory(engine).campaigns() if each.id in ids]


def _names(campaigns: list[Listing]) -> str:
    return ", ".join(each.name for each in campaigns)


def _unused(file: Path) -> Path:
    if file.exists():
        stop(f"{file} already exists. Name a new file.")
    return file
