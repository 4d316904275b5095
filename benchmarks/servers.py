"""Starts a server on loopback and puts it under load."""

import asyncio
import os
import socket
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.dialects import Dialect
from benchmarks.load import PATIENCE_SECONDS, Load, playing


class Running(NamedTuple):
    process: psutil.Process
    port: int
    start_seconds: float


class Server(ABC):
    name: str
    environment: Mapping[str, str] = {}

    @abstractmethod
    def command(self, port: int, data: Path) -> list[str]: ...

    @asynccontextmanager
    async def running(self, data: Path, **environment: str) -> AsyncIterator[Running]:
        port, began = _free_port(), time.perf_counter()
        process = psutil.Popen(
            self.command(port, data),
            env={**without_settings(), **self.environment, **environment},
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
            with suppress(psutil.NoSuchProcess):
                process.kill()
            process.wait()

    @asynccontextmanager
    async def loaded(
        self, data: Path, dialect: Dialect, tables: int, **environment: str
    ) -> AsyncIterator[Load]:
        async with self.running(data, **environment) as (process, port, _):
            load = Load(dialect, process)
            async with playing(load, port, tables):
                yield load


class Service(Server):
    """Companion as it ships, but with no rate limit to speak of, no backup and a quiet log."""

    name = "Companion"
    environment: Mapping[str, str] = {
        "COMPANION_RATE_LIMIT": "1000000",
        "COMPANION_LOG_LEVEL": "warning",
        "COMPANION_BACKUP_HOURS": "0",
    }

    def command(self, port: int, data: Path) -> list[str]:
        return [sys.executable, "-m", "companion", "serve", f"--port={port}", f"--data={data}"]


SERVICE = Service()


def without_settings() -> dict[str, str]:
    """A COMPANION_DATABASE_URL left in the shell must not have its campaigns benchmarked."""
    return {name: value for name, value in os.environ.items() if not name.startswith("COMPANION_")}


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
