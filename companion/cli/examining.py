"""What `doctor` and `restore` find in campaigns. The rules are imported only if they are asked."""

from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from companion.cli.findings import Finding, fine, problem, warning
from companion.cli.options import named
from companion.invocation import command_line
from companion.store import snapshots
from companion.store.backups import Backups, commands_behind
from companion.store.directory import Directory, Listing
from companion.store.engines import require_writable
from companion.store.errors import StoreError
from companion.store.health import is_damage
from companion.store.positions import commands_missing, positions_in

MOST_NAMED = 5


def about_campaigns(engine: Engine, backups: Backups) -> Iterator[Finding]:
    campaigns = Directory(engine).campaigns()
    found = [finding for each in campaigns for finding in _about_campaign(engine, each)]
    yield from found or [fine(f"Every campaign opens, with its whole history ({len(campaigns)}).")]
    positions, saved = positions_in(engine), backups.whole(engine)
    for each in campaigns:
        if behind := commands_behind(saved, each.id, positions[each.id]):
            yield warning(
                f"No backup holds the last {behind:,} commands of {each.name}. "
                f"Run: {command_line('backup')}"
            )


def about_history(engine: Engine, campaign: Listing) -> Iterator[Finding]:
    from companion.campaign.hosting.inspection import unreadable_lines

    remedy = f"To go back to a backup, run: {command_line('restore', '--campaign', campaign.id)}"
    try:
        if missing := commands_missing(engine, campaign.id):
            yield problem(f"{campaign.name} has lost lines of its history: {missing:,}. {remedy}")
        if lines := unreadable_lines(engine, campaign.id):
            yield warning(
                f"The history of {campaign.name} has lines that cannot be read: {len(lines):,}, "
                f"at {', '.join(map(str, lines[:MOST_NAMED]))}. Play goes on without them."
            )
    except DBAPIError as error:
        if not is_damage(error):
            raise
        yield problem(f"The history of {campaign.name} is damaged ({error.orig}). {remedy}")


def _about_campaign(engine: Engine, campaign: Listing) -> Iterator[Finding]:
    from companion.campaign.hosting.inspection import why_it_does_not_open

    if obstacle := why_it_does_not_open(engine, campaign.id):
        listing = command_line("restore", "--campaign", campaign.id)
        yield problem(f"{obstacle} To find its last backup, run: {listing}")
    else:
        yield from about_history(engine, campaign)


def why_it_would_not_restore(file: Path, only: str | None, workspace: Path) -> str | None:
    """Whether a backup can be read, and this campaign in it is sound. Without one, all must be."""
    from companion.campaign.hosting.inspection import why_it_is_unsound

    require_writable(workspace)
    try:
        with snapshots.opened(file, workspace) as saved:
            held = Directory(saved).campaigns()
            if not (wanted := named(held, only) if only else held):
                return (
                    f"It holds only {', '.join(each.name for each in held)}."
                    if held
                    else "It is empty."
                )
            damaged = [each.name for each in wanted if why_it_is_unsound(saved, each.id)]
            return f"Its copy of {', '.join(damaged)} does not open whole." if damaged else None
    except StoreError as error:
        return str(error)
