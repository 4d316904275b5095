"""Runs the service until it is told to stop."""

import asyncio
import gc
import sys
from collections.abc import Callable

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
    with backups.running(), asyncio.Runner(loop_factory=_new_loop) as loop:
        runner = loop.run(_set_up(app))
        try:
            loop.run(web.TCPSite(runner, settings.host, settings.port, backlog=1024).start())
            loop.run(app[HOME_NETWORK].resume(runner))
            listening()
            loop.get_loop().run_forever()
        except (web.GracefulExit, KeyboardInterrupt):
            pass  # told to stop
        finally:
            loop.run(runner.cleanup())


async def _set_up(app: web.Application) -> web.AppRunner:
    """`web.run_app` keeps its runner to itself, so no address could be added later."""
    runner = web.AppRunner(app, handle_signals=True, access_log=None, shutdown_timeout=5)
    await runner.setup()
    return runner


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
