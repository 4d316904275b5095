"""Runs the service until it is told to stop."""

import asyncio
import gc
import sys
from collections.abc import Callable

from aiohttp import web
from sqlalchemy import Engine

from companion.server.app import create_app
from companion.server.settings import Settings


def run(engine: Engine, settings: Settings, listening: Callable[[], None]) -> None:
    """Raises OSError if the address cannot be listened on."""
    app = create_app(engine, settings)
    tune_interpreter()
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
    gc.set_threshold(20_000)  # most of what a command makes is gone before a collection is due


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
