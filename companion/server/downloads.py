"""Lets a GM download their own campaign, as the file that `companion campaign export` writes."""

import asyncio
import logging
import os
from contextlib import ExitStack, suppress
from pathlib import Path

from aiohttp import web
from sqlalchemy import Engine

from companion.campaign.hosting.backups import damage_advice
from companion.campaign.hosting.inspection import why_it_does_not_open
from companion.rules.fields import Id, Name
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.text import text
from companion.server.authentication import Authenticator
from companion.store import snapshots
from companion.store.engines import require_writable
from companion.store.errors import StoreError

logger = logging.getLogger(__name__)

_CHUNK = 256 * 1024


class Download(Record):
    campaign: Id
    token: Name


class Downloads:
    def __init__(self, engine: Engine, workspace: Path, authenticator: Authenticator) -> None:
        self._engine = engine
        self._workspace = workspace
        self._authenticator = authenticator
        self._one_copy_at_a_time = asyncio.Lock()
        self._under_way: set[str] = set()

    async def campaign(self, request: web.Request, asked: Download) -> web.StreamResponse:
        await self._authenticator.require_gm(asked.token, asked.campaign, request.remote)
        if asked.campaign in self._under_way:  # each holds a copy on the disk until it ends
            raise Refusal("backups.downloading")
        with ExitStack() as cleanup:
            self._under_way.add(asked.campaign)
            cleanup.callback(self._under_way.remove, asked.campaign)
            async with self._one_copy_at_a_time:
                file = await asyncio.to_thread(self._export, asked.campaign, cleanup)
            return await _sent(request, file)

    def _export(self, campaign: str, cleanup: ExitStack) -> Path:
        try:
            require_writable(self._workspace)
            draft = snapshots.drafted(
                self._engine, self._workspace, campaign, inspect=why_it_does_not_open
            )
            return cleanup.enter_context(draft).file
        except snapshots.NothingSound as error:
            raise Refusal("backups.not_exported", cause=damage_advice()) from error
        except StoreError as error:
            logger.error("The download failed: %s", error)
            raise Refusal("backups.not_exported", cause=text("backups.unwritable")) from error


async def _sent(request: web.Request, file: Path) -> web.StreamResponse:
    """A FileResponse would be read only after the file has been cleared away."""
    response = web.StreamResponse(headers={"Cache-Control": "no-store"})
    response.content_type = "application/gzip"
    with suppress(ConnectionError), file.open("rb") as source:
        response.content_length = os.fstat(source.fileno()).st_size
        await response.prepare(request)
        while chunk := await asyncio.to_thread(source.read, _CHUNK):
            await response.write(chunk)
    return response
