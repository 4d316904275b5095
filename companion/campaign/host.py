"""Keeps a campaign in memory for as long as someone is connected to it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from sqlalchemy import Engine

from companion.campaign.engine.campaign import Campaign
from companion.campaign.engine.options import Options
from companion.campaign.subjects import register_subjects
from companion.store.archive import Archive
from companion.store.ownership import ownership_in
from companion.store.writer import Writer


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
                    archive = Archive(self._engine, campaign)
                    room.campaign = await Campaign.load(
                        campaign, archive, self._writer, self._options
                    )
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
        await self._ownership.close()
