"""What the measures of one run share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from benchmarks.ageing import found_large
from benchmarks.peers import Peers
from benchmarks.stage import Invitation, found_many


class Home(NamedTuple):
    """A data folder with one campaign in it."""

    data: Path
    invitation: Invitation


@dataclass(frozen=True)
class Plan:
    seconds: float
    peers: Peers | None
    folder: Path
    _homes: dict[str, Home] = field(default_factory=dict)

    async def sizes(self) -> dict[str, Home]:
        """A new campaign, and one with ten times the characters and a million outcomes."""
        return {"small": await self._home("small", _found_small), "large": await self.large()}

    async def large(self) -> Home:
        return await self._home("large", found_large)

    async def _home(self, size: str, found: Callable[[Path], Awaitable[Invitation]]) -> Home:
        if size not in self._homes:
            self._homes[size] = Home(self.folder / size, await found(self.folder / size))
        return self._homes[size]


async def _found_small(data: Path) -> Invitation:
    return (await found_many(data, 1))[0]
