"""Keeps a campaign in memory for as long as someone is connected to it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from sqlalchemy import Engine

from companion.campaign.engine.formats.english import in_english
from companion.campaign.engine.pipeline.campaign import Campaign
from companion.campaign.engine.pipeline.options import Options
from companion.campaign.hosting.backups import failure_in
from companion.campaign.hosting.inspection import load
from companion.campaign.hosting.registration import register_subjects
from companion.rules.refusal import Refusal
from companion.store.archive import Archive
from companion.store.first_runs import FirstRuns
from companion.store.ownership import ownership_in
from companion.store.writer import Writer

logger = logging.getLogger(__name__)


@dataclass
class _Loaded:
    campaign: Campaign | None = None
    connections: int = 0
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def close(self) -> None:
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
        self._loaded: dict[str, _Loaded] = {}

    @asynccontextmanager
    async def open(self, campaign: str) -> AsyncIterator[Campaign]:
        loaded = self._loaded.setdefault(campaign, _Loaded())
        loaded.connections += 1
        try:
            async with loaded.loading:
                if loaded.campaign is None or loaded.campaign.stale:
                    await self._ownership.take(campaign)
                    loaded.campaign = await self._load(campaign)
            yield loaded.campaign
        finally:
            loaded.connections -= 1
            if not loaded.connections:
                del self._loaded[campaign]
                self._ownership.release(campaign)

    async def sweep(self) -> None:
        """Close the campaigns that are no longer this process's to serve, and tell of backups."""
        for loaded in self._loaded.values():
            if loaded.campaign:
                self._tell_of_backups(loaded.campaign)
        forfeited = filter(None, map(self._loaded.get, await self._ownership.forfeited()))
        await asyncio.gather(*(loaded.close() for loaded in forfeited))

    async def close(self) -> None:
        await self._writer.close()
        await self._first_runs.close()
        await self._ownership.close()

    async def _load(self, key: str) -> Campaign:
        archive = Archive(self._engine, key)
        try:
            campaign = await load(archive, self._writer, self._first_runs, self._options)
        except Refusal as refusal:
            logger.error("%s", in_english(refusal.text))
            raise
        self._tell_of_backups(campaign)
        return campaign

    def _tell_of_backups(self, campaign: Campaign) -> None:
        if schedule := self._options.backups:
            campaign.remember(failure_in(schedule, campaign.id))
