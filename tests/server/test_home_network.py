"""A second loopback address stands for this computer's address at home."""

import socket
import sys
from types import SimpleNamespace

import aiohttp
import pytest

from companion.server import home_network
from companion.server.home_network import HOME_NETWORK, home_addresses
from tests.process import free_port

HOME = "127.0.0.2"

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")


@pytest.fixture
def start(open_site, tmp_path, monkeypatch):
    port = free_port()

    async def start(at=(HOME,), **settings):
        monkeypatch.setattr(home_network, "home_addresses", lambda: list(at))
        site = await open_site(port=port, data=tmp_path, **settings)
        await site.http.app[HOME_NETWORK].resume(site.http.server.runner)
        return site

    start.port = port
    return start


async def switch(site, user="gm", **asked):
    body = {"campaign": site.campaign, "token": site.token(user), **asked}
    return await (await site.http.post("/home-network", json=body)).json()


async def test_a_gm_lets_phones_in_and_shuts_them_out(start):
    site, address = await start(), f"http://{HOME}:{start.port}"
    assert (await switch(site, "ann", open=True))["code"] == "auth.gm_only"
    assert await switch(site) == {"state": "closed", "address": None}

    assert await switch(site, open=True) == {"state": "open", "address": address}
    async with aiohttp.ClientSession() as http:
        phone = await http.ws_connect(f"{address}/ws/{site.campaign}")
        await phone.send_json({"type": "hello", "protocol": 1, "token": site.token("ann")})
        assert (await phone.receive_json())["type"] == "welcome"

        assert (await switch(site, open=False))["state"] == "closed"
        assert (await phone.receive()).type == aiohttp.WSMsgType.CLOSED
        with pytest.raises(aiohttp.ClientConnectorError):
            await http.get(address)


@pytest.mark.parametrize(
    ("restart", "state"),
    [
        ({}, "open"),
        ({"at": ["127.0.0.3"]}, "closed"),
        ({"host": "127.0.0.1"}, "fixed"),
        ({"public_url": "https://games.test/companion"}, "fixed"),
    ],
)
async def test_it_stays_open_only_at_the_same_address_and_settings(start, restart, state):
    before = await start()
    await switch(before, open=True)
    await before.http.close()

    assert (await switch(await start(**restart)))["state"] == state


async def test_a_failure_to_open_names_its_cause(start, tmp_path):
    assert (await switch(await start(at=[]), open=True))["code"] == "access.no_home_network"

    site = await start(at=["127.0.0.3", HOME])
    with socket.create_server((HOME, start.port)):
        refusal = await switch(site, open=True)
    assert f"another program is using port {start.port}." in refusal["message"]
    assert (await switch(site))["state"] == "closed"

    (tmp_path / home_network.FILE_NAME).mkdir()
    assert (await switch(site, open=True))["message"].endswith("now. Its log has the details.")


def test_only_private_addresses_are_home_and_a_routers_comes_first(monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", "11.0.0.1", "169.254.1.1", "10.0.0.5", "192.168.1.20"]
    cards = {each: [SimpleNamespace(family=socket.AF_INET, address=each)] for each in own}
    up = dict.fromkeys(own, SimpleNamespace(isup=True))
    monkeypatch.setattr("psutil.net_if_addrs", lambda: cards)
    monkeypatch.setattr("psutil.net_if_stats", lambda: up)

    assert home_addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]
