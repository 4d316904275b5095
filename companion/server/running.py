"""Runs the service until it is told to stop."""

import asyncio
import gc
import sys
from collections.abc import Callable

from aiohttp import web
from sqlalchemy import Engine

from companion.campaign.hosting.inspection import why_it_is_unsound
from companion.server.app import create_app, options_from
from companion.server.settings import Settings
from companion.store.backup_schedule import BackupSchedule
from companion.store.backups import Backups


def run(engine: Engine, settings: Settings, listening: Callable[[], None]) -> None:
    """Raises OSError if the address cannot be listened on."""
    backups = BackupSchedule(
        engine,
        Backups(settings.backups),
        hours=settings.backup_hours,
        kept=settings.backups_kept,
        inspect=why_it_is_unsound,
    )
    app = create_app(engine, settings, options_from(settings, backups))
    tune_interpreter()
    with backups.running():
        web.run_app(
            app,
            host=settings.host,
            port=settings.port,
            loop=_new_loop(),
            access_log=None,
            backlog=1024,
            shutdown_timeout=5,
            print=lambda _banner: listening(),
        )


def tune_interpreter() -> None:
    """Call it once everything has been imported."""
    sys.setswitchinterval(0.0005)  # every table waits on the writer, so it must not wait its turn
    gc.freeze()  # all that start-up made lives for good, so no collection need walk it
    # Most of what a command makes is gone before a collection is due. Every thread waits for one,
    # so the middle generation is kept small, and the oldest is walked seldom.
    gc.set_threshold(20_000, 1, 100)


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
