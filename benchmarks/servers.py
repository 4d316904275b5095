"""Starts a server on loopback and puts it under load."""

import asyncio
import os
import socket
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
from platformdirs import user_cache_path

from benchmarks import dialects
from benchmarks.load import PATIENCE_SECONDS, SEATS, Load, playing
from companion.client import connect
from companion.store.credentials import new_token
from companion.store.database import open_database
from companion.store.directory import GM, Directory

SCRATCH = user_cache_path("companion-bench", appauthor=False)
"""Not the temporary folder, which is often in memory, where an fsync costs nothing."""

HERO = {
    "name": "Hero",
    "owners": ["player0"],
    "proficiency_bonus": 3,
    "abilities": {"str": 12, "dex": 16, "con": 14, "int": 10, "wis": 15, "cha": 8},
    "hp": {"value": 38, "max": 44},
    "hit_dice": [{"key": "ranger", "faces": 10, "value": 5, "max": 5}],
    "skills": {"survival": 1, "perception": 1, "stealth": 2},
}


class Running(NamedTuple):
    process: psutil.Process
    port: int
    start_seconds: float


class Server(ABC):
    name: str
    environment: Mapping[str, str] = {}

    @abstractmethod
    def command(self, port: int, data: Path) -> list[str]: ...

    @abstractmethod
    async def prepare(self, port: int, data: Path, tables: int) -> dialects.Dialect: ...

    @asynccontextmanager
    async def running(self, data: Path, **environment: str) -> AsyncIterator[Running]:
        port, began = _free_port(), time.perf_counter()
        process = psutil.Popen(
            self.command(port, data),
            env={**_without_settings(), **self.environment, **environment},
            stdout=subprocess.DEVNULL,
        )
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not _listening(port):
                    if process.poll() is not None:
                        raise RuntimeError(f"{self.name} stopped while starting.")
                    await asyncio.sleep(0.005)
            yield Running(process, port, time.perf_counter() - began)
        finally:
            process.kill()
            process.wait()

    @asynccontextmanager
    async def loaded(self, tables: int, **environment: str) -> AsyncIterator[Load]:
        with data_folder() as data:
            async with self.running(Path(data), **environment) as (process, port, _):
                load = Load(await self.prepare(port, Path(data), tables), process)
                async with playing(load, port, tables):
                    yield load


class Service(Server):
    """Companion as it ships, but with a rate limit so high that it never refuses."""

    name = "Companion"
    environment: Mapping[str, str] = {"COMPANION_RATE_LIMIT": "1000000"}

    def command(self, port: int, data: Path) -> list[str]:
        return [sys.executable, "-m", "companion", "serve", f"--port={port}", f"--data={data}"]

    async def prepare(self, port: int, data: Path, tables: int) -> dialects.Dialect:
        with open_database(data) as engine:
            campaigns = [_new_campaign(Directory(engine)) for _ in range(tables)]
        for campaign in campaigns:
            async with connect(f"http://127.0.0.1:{port}", campaign.id, campaign.tokens[-1]) as gm:
                await gm.call("character.sync", character="hero", sheet=HERO)
        return dialects.Companion(campaigns)


def data_folder() -> TemporaryDirectory[str]:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    return TemporaryDirectory(dir=SCRATCH)


def _new_campaign(directory: Directory) -> dialects.Campaign:
    campaign = directory.create_campaign("Benchmark")
    players = [new_token(f"player{seat}", "player") for seat in range(SEATS - 1)]
    tokens = [directory.issue(campaign, token) for token in (*players, new_token(GM, "gm"))]
    return dialects.Campaign(campaign, tokens)


def _without_settings() -> dict[str, str]:
    """A COMPANION_DATABASE_URL left in the shell must not have its campaigns benchmarked."""
    return {name: value for name, value in os.environ.items() if not name.startswith("COMPANION_")}


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
