"""Tries the service's addresses as Foundry would: a page first, and then a WebSocket."""

import asyncio
from collections.abc import Iterator
from urllib.parse import urlsplit

import aiohttp

from companion import __version__
from companion.cli.findings import Finding, fine, problem, warning
from companion.server.settings import Settings

PATIENCE_SECONDS = 10

_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


def addresses(settings: Settings) -> Iterator[Finding]:
    yield asyncio.run(_reach(settings.local_address, "Is Companion running?"))
    if public := settings.public_address:
        yield asyncio.run(_reach(public, "Check the name, the proxy and the firewall."))
        parts = urlsplit(public)
        if parts.scheme == "http" and parts.hostname not in _THIS_COMPUTER:
            yield warning(
                f"{public} is not encrypted, and a Foundry on https:// cannot connect to it."
            )


async def _reach(address: str, if_silent: str) -> Finding:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS), aiohttp.ClientSession() as http:
            version = await _version(http, address)
            if version is None:
                return problem(f"Something answers at {address}, but it is not Companion.")
            if not await _passes_sockets(http, address):
                return problem(
                    f"{address} answers, but WebSockets do not get through. "
                    "Have the proxy pass on the Upgrade and Connection headers."
                )
    except aiohttp.ClientSSLError as error:
        return problem(f"{address} has no certificate that can be trusted: {error.os_error}")
    except aiohttp.ClientResponseError as error:
        return problem(f"{address} answers {error.status} {error.message}. {if_silent}")
    except (aiohttp.ClientError, TimeoutError):
        return problem(f"Nothing answers at {address}. {if_silent}")
    if version != __version__:
        return warning(f"Companion {version} answers at {address}, but this is {__version__}.")
    return fine(f"Companion answers at {address}, WebSockets included.")


async def _version(http: aiohttp.ClientSession, address: str) -> object:
    # A browser's WebSocket follows no redirect, so neither do we.
    async with http.get(f"{address}/healthz", allow_redirects=False) as answer:
        if answer.status != 200:
            raise aiohttp.ClientResponseError(
                answer.request_info, (), status=answer.status, message=answer.reason or ""
            )
        try:
            return (await answer.json(content_type=None))["version"]
        except (ValueError, LookupError, TypeError):
            return None


async def _passes_sockets(http: aiohttp.ClientSession, address: str) -> bool:
    """Say hello with no protocol. The refusal proves the path, and is no failed sign-in."""
    try:
        async with http.ws_connect(f"{address}/ws/doctor") as socket:
            await socket.send_json({"type": "hello"})
            return "protocol.version" in str((await socket.receive()).data)
    except aiohttp.WSServerHandshakeError:
        return False
