from typing import NamedTuple

import pytest

from companion.server.app import create_app
from companion.server.settings import Settings
from companion.store.credentials import new_token
from companion.store.database import open_database
from companion.store.directory import Directory


class Site(NamedTuple):
    """The service in this process, with one campaign."""

    http: object
    directory: Directory
    campaign: str
    engine: object

    def token(self, user="gm"):
        return self.directory.issue(
            self.campaign, new_token(user, "gm" if user == "gm" else "player")
        )

    async def knock(self, **hello):
        """Open a socket and say hello. Returns the socket and the first frame."""
        socket = await self.http.ws_connect(f"/ws/{self.campaign}", max_msg_size=0)
        await socket.send_json({"type": "hello", "protocol": 1, **hello})
        return socket, await socket.receive_json()

    async def enter(self, user="gm"):
        socket, welcome = await self.knock(token=self.token(user))
        assert welcome["type"] == "welcome"
        return socket


@pytest.fixture
def open_site(aiohttp_client, tmp_path):
    with open_database(tmp_path) as engine:

        async def open_site(**settings):
            directory = Directory(engine)
            http = await aiohttp_client(create_app(engine, Settings(**settings)))
            return Site(http, directory, directory.create_campaign("Voyage"), engine)

        yield open_site


@pytest.fixture
async def site(open_site):
    return await open_site()
