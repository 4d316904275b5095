"""Runs the service until it is told to stop."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web
from sqlalchemy import Engine

from companion.campaign.hosting.inspection import why_it_is_unsound
from companion.server.app import create_app, options_from
from companion.server.home_network import HOME_NETWORK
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
    with (
        backups.running(),
        suppress(KeyboardInterrupt),
        asyncio.Runner(loop_factory=_new_loop) as loop,
    ):
        loop.run(_serve(app, settings, listening))


async def _serve(app: web.Application, settings: Settings, listening: Callable[[], None]) -> None:
    """`web.run_app` keeps its runner to itself, so no address could be added later."""
    stopping = asyncio.Event()
    if sys.platform != "win32":  # where Ctrl+C cancels this task instead
        for each in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(each, stopping.set)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=5)
    await runner.setup()
    try:
        await web.TCPSite(runner, settings.host, settings.port, backlog=1024).start()
        await app[HOME_NETWORK].resume(runner)
        listening()
        await stopping.wait()
    finally:
        await runner.cleanup()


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
