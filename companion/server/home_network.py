"""Lets a GM open the service to phones at home, and close it again, without a restart."""

import asyncio
import errno
import logging
import socket
from ipaddress import IPv4Address
from typing import Literal

import psutil
from aiohttp import web
from typing_extensions import TypedDict

from companion.rules.refusal import Refusal
from companion.server.authentication import Authenticator
from companion.server.settings import Settings
from companion.server.setup import AsGm

logger = logging.getLogger(__name__)

FILE_NAME = "home-network.txt"
"""Holds the addresses that the GM opened. At any other, as in a café, the service stays closed."""


class Switch(AsGm):
    open: bool | None = None
    """Left out, nothing changes."""


class Reach(TypedDict):
    state: Literal["open", "closed", "fixed"]
    """It is `fixed` if the service was started with a host or a public address."""
    address: str | None
    """Where phones reach the service, while it is open."""


class HomeNetwork:
    def __init__(self, settings: Settings, authenticator: Authenticator) -> None:
        self._settings = settings
        self._authenticator = authenticator
        self._runner: web.BaseRunner | None = None
        self._sites: dict[str, web.TCPSite] = {}
        self._switching = asyncio.Lock()

    async def resume(self, runner: web.BaseRunner) -> None:
        """Listen where the GM last asked, unless the settings say how the service is reached."""
        if "host" in self._settings.model_fields_set or self._settings.public_url:
            return
        self._runner = runner
        file = self._settings.data / FILE_NAME
        try:
            opened = file.read_text(errors="replace").split() if file.exists() else []
            await self._listen(runner, [each for each in home_addresses() if each in opened])
        except OSError as error:
            logger.warning("Could not listen on the home network: %s", error)

    async def switch(self, request: web.Request, asked: Switch) -> Reach:
        """Open the service to this computer's home network, close it, or ask which it is."""
        await self._authenticator.require_gm(asked.token, asked.campaign, request.remote)
        if self._runner is None:
            return {"state": "fixed", "address": None}
        if asked.open is not None:
            async with self._switching:
                await self._change(self._runner, asked.open)
        if not self._sites:
            return {"state": "closed", "address": None}
        return {"state": "open", "address": next(iter(self._sites.values())).name}

    async def _change(self, runner: web.BaseRunner, opening: bool) -> None:
        addresses = home_addresses() if opening else []
        if opening and not addresses:
            raise Refusal("access.no_home_network")
        try:
            await self._listen(runner, addresses)
            self._settings.data.mkdir(parents=True, exist_ok=True)
            (self._settings.data / FILE_NAME).write_text("\n".join(addresses))
        except OSError as error:
            await self._listen(runner, [])
            logger.error("Could not open or close the home network: %s", error)
            if error.errno == errno.EADDRINUSE:
                raise Refusal("access.port_taken", port=str(self._settings.port)) from error
            raise Refusal("access.not_switched") from error

    async def _listen(self, runner: web.BaseRunner, addresses: list[str]) -> None:
        """On these, and on no others that were opened before."""
        for address in self._sites.keys() - addresses:
            await self._sites.pop(address).stop()
            for each in runner.server.connections if runner.server else []:
                if each.transport and each.transport.get_extra_info("sockname")[0] == address:
                    each.transport.close()
        for address in addresses:
            if address not in self._sites:
                site = web.TCPSite(runner, address, self._settings.port)
                await site.start()
                self._sites[address] = site
                logger.info("Phones on the home network can reach %s", site.name)


def home_addresses() -> list[str]:
    """This computer's private addresses. A router's is likely to be first, and Docker's last."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    own = [
        IPv4Address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    private = [str(ip) for ip in own if ip.is_private and not (ip.is_loopback or ip.is_link_local)]
    return sorted(private, key=lambda ip: (ip.startswith("172."), not ip.startswith("192.")))


HOME_NETWORK = web.AppKey("home_network", HomeNetwork)
