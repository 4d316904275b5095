"""Keeps a campaign in memory for as long as someone is connected to it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from msgspec import DecodeError
from pydantic import ValidationError
from sqlalchemy import Engine

from companion.campaign.engine.campaign import Campaign
from companion.campaign.engine.english import in_english
from companion.campaign.engine.options import Options
from companion.campaign.inspection import obstacle_behind
from companion.campaign.subjects import register_subjects
from companion.store.archive import Archive
from companion.store.first_runs import FirstRuns
from companion.store.ownership import ownership_in
from companion.store.writer import Writer

logger = logging.getLogger(__name__)


@dataclass
class _Room:
    campaign: Campaign | None = None
    guests: int = 0
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def empty(self) -> None:
        async with self.loading:
            if self.campaign:
                await self.campaign.close()


class Host:
    def __init__(self, engine: Engine, options: Options) -> None:
        register_subjects()
        self._engine = engine
        self._options = options
        self._writer = Writer(engine)
        self._first_runs = FirstRuns(engine)
        self._ownership = ownership_in(engine)
        self._rooms: dict[str, _Room] = {}

    @asynccontextmanager
    async def visit(self, campaign: str) -> AsyncIterator[Campaign]:
        room = self._rooms.setdefault(campaign, _Room())
        room.guests += 1
        try:
            async with room.loading:
                if room.campaign is None or room.campaign.stale:
                    await self._ownership.take(campaign)
                    room.campaign = await self._load(campaign)
            yield room.campaign
        finally:
            room.guests -= 1
            if not room.guests:
                del self._rooms[campaign]
                self._ownership.release(campaign)

    async def sweep(self) -> None:
        """Show everyone out of the campaigns that are no longer this process's to serve."""
        rooms = filter(None, map(self._rooms.get, await self._ownership.forfeited()))
        await asyncio.gather(*(room.empty() for room in rooms))

    async def close(self) -> None:
        await self._writer.close()
        await self._first_runs.close()
        await self._ownership.close()

    async def _load(self, campaign: str) -> Campaign:
        archive = Archive(self._engine, campaign)
        try:
            return await Campaign.load(archive, self._writer, self._first_runs, self._options)
        except (KeyError, ValidationError, DecodeError) as error:
            if (refusal := obstacle_behind(error, await archive.load())) is None:
                raise
            logger.error("%s", in_english(refusal.text))
            raise refusal from None
