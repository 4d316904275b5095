"""The stand-in's server: the game page, the shared world, and the sockets between clients."""

import asyncio
import contextlib
import json
import mimetypes
from functools import cache, partial

from aiohttp import web
from aiohttp.test_utils import TestServer

from companion.server import module
from tests.bundle import source
from tests.standin import page
from tests.standin.world import Rejected, World, random_id

FOLDERS = {
    "/styles": page.STANDIN / "styles",
    "/icons": page.ICONS,
    "/systems": page.STANDIN / "systems",
    "/neighbours": page.STANDIN / "neighbours",
    **{f"/modules/companion/{name}": page.MODULE / name for name in module.FOLDERS},
}


async def _static(folder, request):
    body, kind = _read(folder, request.match_info["path"])
    return web.Response(body=body, content_type=kind)


def _script(read):
    async def handle(_request):
        return web.Response(body=read(), content_type="text/javascript")

    return handle


async def _source(request):
    return web.Response(text=source(request.match_info["path"]), content_type="text/javascript")


@cache
def _read(folder, path):
    if ".." in path.split("/") or not (file := folder / path.lstrip("/")).is_file():
        raise web.HTTPNotFound
    return file.read_bytes(), mimetypes.guess_type(file)[0]


class FoundryServer:
    def __init__(self, system, modules):
        self.system = system
        self.modules = modules
        self.world = World()
        self.world_id = "test-world"
        self.received = {}
        """Every frame sent to each user's browsers, as text, to search for secrets."""
        self.writes = []
        """Every batch that a client wrote, as (user id, operations)."""
        self.accepting_writes = asyncio.Event()
        """Clear it to hold clients' writes in flight."""
        self.accepting_writes.set()
        self.write_held = asyncio.Event()
        self._clients = {}
        self._outboxes = {}
        self._http = TestServer(self._application())

    @property
    def port(self):
        return self._http.port

    async def start(self, tls=None):
        await self._http.start_server(access_log=None, ssl=tls)

    async def close(self):
        self.accepting_writes.set()
        await self._http.close()

    def modify(self, user_id, operations, *, origin=None, request=None):
        """Writes to the world and tells every client. With no user, nothing is forbidden."""
        responses = self.world.modify(user_id, operations)
        frame = {
            "type": "modified",
            "userId": user_id or self.world.data["users"][0]["_id"],
            "responses": responses,
        }
        for client in self._clients:
            self._send(client, {**frame, "request": request if client is origin else None})

    def create(self, name, data, parent=None):
        """Puts a document in the world, and returns its UUID."""
        entry = {"_id": random_id(), **data}
        operation = {"action": "create", "documentName": name, "parentUuid": parent}
        self.modify(None, [{**operation, "entries": [entry], "options": {}}])
        return ".".join(filter(None, [parent, name, entry["_id"]]))

    def _application(self):
        app = web.Application()
        app.router.add_get("/game", self._game)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/core.mjs", _script(page.core_script))
        app.router.add_get("/system.mjs", _script(lambda: page.system_script(self.system)))
        app.router.add_get("/sources/{path:.+}", _source)
        for prefix, folder in FOLDERS.items():
            app.router.add_get(prefix + "/{path:.+}", partial(_static, folder))
        return app

    async def _game(self, request):
        return web.Response(
            text=page.game_page(self.system, self.modules), content_type="text/html"
        )

    async def _socket(self, request):
        client = web.WebSocketResponse(compress=False, max_msg_size=0)
        await client.prepare(request)
        user_id = request.cookies["session"]
        self._announce(user_id, active=True)
        self._clients[client] = user_id
        self._outboxes[client] = asyncio.Queue()
        sender = asyncio.create_task(self._deliver(client))
        self._send(client, self._welcome(user_id))
        try:
            async for message in client:
                frame = message.json()
                await {"modify": self._write, "emit": self._relay}[frame["type"]](client, frame)
        finally:
            sender.cancel()
            del self._clients[client], self._outboxes[client]
            self._announce(user_id, active=False)
        return client

    def _welcome(self, user_id):
        return {
            "type": "world",
            "userId": user_id,
            "activeUsers": list(self._clients.values()),
            "world": {"id": self.world_id, "title": "Test World"},
            "system": self.system,
            "modules": self.modules,
            "documents": self.world.data,
        }

    def _announce(self, user_id, *, active):
        if user_id not in self._clients.values():
            for client in self._clients:
                self._send(client, {"type": "activity", "userId": user_id, "active": active})

    async def _write(self, client, frame):
        if not self.accepting_writes.is_set():
            self.write_held.set()
            await self.accepting_writes.wait()
        user_id = self._clients[client]
        try:
            self.modify(user_id, frame["operations"], origin=client, request=frame["request"])
            self.writes.append((user_id, frame["operations"]))
        except Rejected as error:
            self._send(
                client, {"type": "rejected", "request": frame["request"], "error": str(error)}
            )

    async def _relay(self, origin, frame):
        """Source: socketlib's src/socketlib.js, and vttforge's `registerSocket`.

        The server names the sender, `recipients` narrows delivery, the sending socket gets no echo,
        and the channel exists only if the manifest asks for it.
        """
        if frame["event"] not in [f"module.{m['id']}" for m in self.modules if m.get("socket")]:
            return
        recipients = frame.get("recipients")
        for client, user_id in self._clients.items():
            if client is not origin and (recipients is None or user_id in recipients):
                self._send(client, {**frame, "senderId": self._clients[origin]})

    def _send(self, client, frame):
        text = json.dumps(frame)
        self.received.setdefault(self._clients[client], []).append(text)
        self._outboxes[client].put_nowait(text)

    async def _deliver(self, client):
        outbox = self._outboxes[client]
        with contextlib.suppress(ConnectionError):
            while True:
                await client.send_str(await outbox.get())
