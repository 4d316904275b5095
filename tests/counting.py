"""A table that can tell if a command was lost or run twice: each adds one second to the clock."""

from contextlib import asynccontextmanager

from websockets.exceptions import WebSocketException

from companion.client import Refused, connect
from companion.store.credentials import new_token
from companion.store.database import open_database
from companion.store.directory import Directory
from tests.waiting import eventually

OUTAGES = (OSError, WebSocketException, Refused)


class Counting:
    def __init__(self, campaign, token):
        self.campaign, self.token = campaign, token
        self.acknowledged = 0

    @asynccontextmanager
    async def connected(self, url):
        async with connect(url, self.campaign, self.token) as gm:
            assert gm.state["campaign"]["clock"]["now"] - self.acknowledged in (0, 1)
            yield gm

    async def count(self, gm):
        """A command that had no answer is sent again under the same id."""
        number = self.acknowledged + 1
        assert await gm.call("clock.advance", command_id=str(number), seconds=1) == {"now": number}
        self.acknowledged = number

    async def carry_on(self, url):
        """Connect and count, trying until that works."""

        async def attempt():
            async with self.connected(url) as gm:
                await self.count(gm)
            return True

        await eventually(attempt, despite=OUTAGES)


def counting_tables(number, data, url=None):
    with open_database(data, url) as engine:
        directory = Directory(engine)
        campaigns = [directory.create_campaign(f"Voyage {each}") for each in range(number)]
        return [Counting(each, directory.issue(each, new_token("gm", "gm"))) for each in campaigns]
