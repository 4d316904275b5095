"""A reverse proxy before the service, where a test can see, hold or cut a GM's commands."""

import asyncio
import contextlib
import ssl

import aiohttp
import trustme
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.browser.watch import LAN_HOST

PREFIX = "/games/companion"


def self_signed():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert(LAN_HOST, "127.0.0.1").configure_cert(context)
    return context


class Gate:
    """Where one command waits until the test lets it through, or cuts the connection."""

    def __init__(self):
        self.reached = asyncio.Event()
        self.verdict = asyncio.get_running_loop().create_future()

    async def wait(self):
        await asyncio.wait_for(self.reached.wait(), timeout=30)

    def let_through(self):
        self.verdict.set_result(True)

    def cut(self):
        self.verdict.set_result(False)


class Proxy:
    def __init__(self, service, watch, tls=None):
        """Leaving it closes the browsers of `watch`, which would otherwise keep reconnecting."""
        self.commands = []
        self.sockets_opened = 0
        self.accepting = asyncio.Event()
        """Clear it to keep new sockets waiting."""
        self.accepting.set()
        self.answering = asyncio.Event()
        """Clear it to hold back what the service sends."""
        self.answering.set()
        self._service = service
        self._watch = watch
        self._tls = tls
        self._gates = []
        app = web.Application()
        app.router.add_get(PREFIX + "/ws/{campaign}", self._socket)
        app.router.add_route("*", PREFIX + "/{path:.*}", self._request)
        self._server = TestServer(app)

    async def __aenter__(self):
        self._session = aiohttp.ClientSession(auto_decompress=False)
        await self._server.start_server(access_log=None, ssl=self._tls)
        self.url = f"{self._server.scheme}://127.0.0.1:{self._server.port}{PREFIX}"
        return self

    async def __aexit__(self, *_):
        await self._watch.close()
        await self._server.close()
        await self._session.close()

    def hold(self, name, having=None):
        """Stops the next command of that name; with `having`, the next with that argument."""
        self._gates.append((name, having, gate := Gate()))
        return gate

    def sent(self, name):
        return [command["args"] for command in self.commands if command["name"] == name]

    def _upstream(self, request):
        return self._service.url + request.path_qs.removeprefix(PREFIX)

    async def _request(self, request):
        forwarded = {"headers": request.headers, "data": await request.read() or None}
        async with self._session.request(request.method, self._upstream(request), **forwarded) as r:
            headers = {k: v for k, v in r.headers.items() if k != "Transfer-Encoding"}
            return web.Response(status=r.status, headers=headers, body=await r.read())

    async def _socket(self, request):
        await self.accepting.wait()
        self.sockets_opened += 1
        browser = web.WebSocketResponse()
        await browser.prepare(request)
        origin = request.headers["Origin"]
        async with self._session.ws_connect(self._upstream(request), origin=origin) as service:
            answers = asyncio.create_task(self._answer(service, browser))
            try:
                async for message in browser:
                    if not await self._passes(message.json()):
                        break
                    await service.send_str(message.data)
            finally:
                answers.cancel()
        return browser

    async def _answer(self, service, browser):
        with contextlib.suppress(ConnectionError):
            async for message in service:
                await self.answering.wait()
                await browser.send_str(message.data)
            await browser.close()

    async def _passes(self, frame):
        if frame["type"] != "command":
            return True
        self.commands.append(frame)
        for entry in self._gates:
            name, having, gate = entry
            if frame["name"] == name and (having is None or frame["args"].get(having)):
                self._gates.remove(entry)
                gate.reached.set()
                return await gate.verdict
        return True
