"""A Foundry world with two GMs, three players and one scene."""

import asyncio
import json

from tests.browser.seat import Seat
from tests.browser.watch import LAN_HOST
from tests.standin import page
from tests.standin.documents import GAMEMASTER, OWNER, PLAYER
from tests.standin.server import FoundryServer
from tests.standin.world import random_id

ROLES = {"gm": GAMEMASTER, "gm2": GAMEMASTER, "alice": PLAYER, "bob": PLAYER, "carol": PLAYER}
USER_IDS = {name: name.ljust(16, "0") for name in ROLES}
SQUARE = 100


def fixture_actor(system, name):
    path = page.STANDIN / "systems" / system / "actors" / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8"))


class Table:
    def __init__(self, watch, system, *, module=True, other_modules=(), secure=True, tls=None):
        """`system` is a folder in standin/systems, or a manifest; `other_modules` are manifests.

        Without `secure` it is plain HTTP on a LAN. With `tls`, an SSLContext, it is HTTPS.
        """
        manifest = page.system_package(system) if isinstance(system, str) else system
        modules = [page.module_package()] if module else []
        self.system = manifest["id"]
        self.server = FoundryServer(manifest, [*modules, *other_modules])
        self.watch = watch
        self._tls = tls
        self._host = "127.0.0.1" if secure else LAN_HOST
        self._contexts = {}
        self._tokens = 0
        for name, role in ROLES.items():
            self.server.create("User", {"_id": USER_IDS[name], "name": name, "role": role})
        self.scene = self.server.create("Scene", {"name": "The Coast", "active": True})

    async def open(self):
        await self.server.start(self._tls)
        self.port = self.server.port

    async def join(self, user):
        """Opens a tab for the user. Joining again opens a second tab in the same browser."""
        origin = f"{'https' if self._tls else 'http'}://{self._host}:{self.port}"
        if user not in self._contexts:
            context = self._contexts[user] = await self.watch.context(
                user, ignore_https_errors=True
            )
            await context.add_cookies([{"name": "session", "value": USER_IDS[user], "url": origin}])
        seat = Seat(await self._contexts[user].new_page(), USER_IDS[user])
        await seat.enter(f"{origin}/game")
        return seat

    async def gather(self, service, *players):
        """Seats the GM, paired with the service, and the players. All are connected on return."""
        gm, *others = await asyncio.gather(*map(self.join, ["gm", *players]))
        await gm.pair(service.url, service.pairing_code())
        for seat in others:
            await seat.connected()
        return gm, *others

    async def add_actor(self, record, *, owner=None, token=True, **fields):
        """Adds a stored record, or the system's fixture of that name, and returns its UUID."""
        record = fixture_actor(self.system, record) if isinstance(record, str) else record
        ownership = {"default": 0} | ({USER_IDS[owner]: OWNER} if owner else {})
        items = [{"_id": random_id(), **item} for item in record.get("items", [])]
        actor = {**record, "_id": random_id(), "ownership": ownership, "items": items, **fields}
        uuid = self.server.create("Actor", actor)
        if token:
            await self.add_token(uuid, name=actor["name"])
        return uuid

    async def add_token(self, actor, *, name, linked=True, **fields):
        """Places a token, by default on the next free square of the second row."""
        self._tokens += 1
        square = {"x": (1 + self._tokens) * SQUARE, "y": SQUARE}
        token = {"name": name, "actorId": actor.split(".")[1], "actorLink": linked}
        return self.server.create("Token", token | square | fields, self.scene)

    async def add_region(self, name, behavior, system, **shape):
        """Adds a region, by default under the row of tokens, and returns its behaviour's UUID."""
        area = {
            "type": "rectangle",
            "x": SQUARE,
            "y": 0,
            "width": 12 * SQUARE,
            "height": 3 * SQUARE,
        }
        region = self.server.create("Region", {"name": name, "shapes": [area | shape]}, self.scene)
        return self.server.create("RegionBehavior", {"type": behavior, "system": system}, region)

    async def set_setting(self, key, value):
        """Stores a world setting, such as "core.time", that the world does not have yet."""
        self.server.create("Setting", {"key": key, "value": json.dumps(value)})
