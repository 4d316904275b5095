"""What a GM is told of their campaign's backups."""

import time

from typing_extensions import TypedDict

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import NoArguments, gm_only, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import campaign_entry
from companion.invocation import command_line
from companion.rules.record import Singleton
from companion.rules.text import Text, text
from companion.store.backup_schedule import BackupSchedule
from companion.store.threads import in_thread


class BackupFailure(Singleton):
    """Why the last attempt did not save the campaign. It is never stored."""

    reason: Text | None = None


def damage_advice() -> Text:
    """The cause is in a programmer's words, which the doctor gives."""
    return text("backups.damaged", doctor=command_line("doctor"))


def failure_in(schedule: BackupSchedule, campaign: str) -> BackupFailure:
    if (failure := schedule.failure_of(campaign)) is None:
        return BackupFailure()
    if failure.damaged:
        return BackupFailure(reason=damage_advice())
    cause = text("backups.unwritable" if failure.cause else "backups.see_log")
    return BackupFailure(reason=text("backups.not_written", cause=cause))


class BackupStatus(TypedDict):
    automatic: bool
    age: int | None
    restore: str
    """The command line that restores a file, with FILE in its place."""


@query("backups.status", allow=gm_only)
async def status(tx: Transaction, args: NoArguments) -> BackupStatus:
    """Read whether backups are `automatic`, and the `age` in seconds of the campaign's newest."""
    restore = command_line("restore", "FILE")
    if (schedule := tx.context.options.backups) is None:
        return {"automatic": False, "age": None, "restore": restore}
    newest = await in_thread(schedule.newest_of, tx.context.archive.campaign)
    age = max(0, int(time.time() - newest.timestamp())) if newest else None
    return {"automatic": schedule.is_on, "age": age, "restore": restore}


class BackupFailureView(TypedDict):
    reason: Text


@campaign_entry("backup_failure")
def view(state: State, user: User, key: str) -> BackupFailureView | None:
    """Only GMs see it, while backups are failing."""
    reason = state.one(BackupFailure).reason
    return {"reason": reason} if reason and user.is_gm else None
