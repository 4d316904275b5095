"""A GM's script beside the table. Unlike the panels, it can enter dice."""

import contextlib

import aiohttp

from companion.client import connect


@contextlib.asynccontextmanager
async def gm_script(service):
    code = service.pairing_code()
    async with aiohttp.request("POST", f"{service.url}/pair", json={"code": code}) as response:
        paired = await response.json()
    async with connect(service.url, paired["campaign"], paired["token"]) as client:
        yield client
