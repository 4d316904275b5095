"""What the measures of one run share."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from benchmarks.ageing import found_large
from benchmarks.peers import Peers
from benchmarks.stage import Invitation, found_many


class Home(NamedTuple):
    """A data folder with one campaign in it."""

    data: Path
    invitation: Invitation


@dataclass
class Plan:
    seconds: float
    peers: Peers | None
    folder: Path
    _large: Home | None = None

    async def sizes(self) -> dict[str, Home]:
        """A new campaign, and one with ten times the characters and a million outcomes."""
        small = Path(mkdtemp(dir=self.folder))
        [invitation] = await found_many(small, 1)
        return {"small": Home(small, invitation), "large": await self.large()}

    async def large(self) -> Home:
        if self._large is None:
            self._large = Home(data := self.folder / "large", await found_large(data))
        return self._large
