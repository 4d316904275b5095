"""A table that `tests/campaign/moves` can play on, over real sockets that keep going wrong."""

import asyncio
from contextlib import contextmanager, suppress
from itertools import count

import aiohttp
import pytest
from aiohttp import web

from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.campaign.engine.pipeline.options import Options
from companion.campaign.engine.pipeline.users import User
from companion.client import Refused
from companion.server.app import create_app
from companion.server.settings import Settings
from companion.store.credentials import new_token
from companion.store.directory import Directory
from tests.campaign.outbox import TAB
from tests.faults.browser import Browser
from tests.faults.foundry import MIRRORED, Tabs, World
from tests.faults.secrets import Secrets
from tests.table import LoadedDice, Table
from tests.waiting import PATIENCE_SECONDS

OUR_OWN_FAULT = ("service.fault", "store.unavailable", "command.id_reused")


class Gm:
    """What a move calls `table.gm`. A command about a character may come from its player."""

    def __init__(self, table):
        self._table = table

    @property
    def view(self):
        return self._table.caught_up(self._table.gms[0]).view

    def __call__(self, name, /, *, dice=None, **args):
        table = self._table
        if name == "lease.acquire" and args["holder"] == TAB:  # a move that drains the outbox
            table.tabs.catch_up()
            return {"effects": []}
        args = table.secrets.planted_in(name, args)
        if name in MIRRORED:
            args = table.world.edit(name, args)
        if name == "clock.observe":
            table.tabs.catch_up()
            table.world.time = args["time"]
        if (route := table.routes.get(args.get("character"))) and table.chance.one_in(2):
            with table.refusable():
                return table.send(name, args, *route, dice=dice)
        return table.send(name, args, dice=dice)


class TroubledTable:
    add, get = Table.add, Table.get

    def __init__(self, engine, chance, faults):
        self.engine, self.chance, self.faults = engine, chance, faults
        self.ids, self._command_ids = count(), count()
        self.real_time = self.seq = 0
        self.answered = []
        """Each browser, frame and answer, in order."""
        self.id = Directory(engine).create_campaign("Voyage")
        self.gm, self.world = Gm(self), World()
        self.secrets = Secrets(owned=("ann", "bo"), hidden=chance.one_in(2))
        self.gms = [
            self._browser("gm", "gm", User("bo_player", "player")),
            self._browser("co", "gm"),
        ]
        self.browsers = [*self.gms, self._browser("ann_player", "player")]
        self.routes = {"ann": (self.browsers[2], None), "bo": (self.gms[0], "bo_player")}
        self.tabs = Tabs(self)
        self._options = Options(dice=LoadedDice(), stopwatch=lambda: self.real_time)
        self._runner = asyncio.Runner()

    def __enter__(self):
        self.run(self._start())
        return self

    def __exit__(self, *_):
        self.run(self._stop())
        self._runner.close()

    @property
    def now(self):
        return self.gm.view["campaign"]["clock"]["now"]

    def sheet(self, character):
        """A move may write it back to the actor, so it must count no effect that still waits."""
        self.tabs.catch_up()
        return Table.sheet(self, character)

    def run(self, work):
        return self._runner.run(asyncio.wait_for(work, PATIENCE_SECONDS))

    def send(self, name, args, browser=None, acting=None, dice=None):
        """Have a command answered, whatever goes wrong on the way. Raises Refused."""
        browser = browser or self.chance.choice(self.gms)
        frame = self._frame(name, args) | {"dice": dice, "as": acting}
        answer = self.run(self._with_trouble(browser, frame))
        assert answer.get("code") not in OUR_OWN_FAULT, (frame, answer)
        self.answered.append((browser, frame, answer))
        if answer["type"] == "refusal":
            raise Refused(answer)
        self.seq = max(self.seq, answer["seq"])
        return answer["result"]

    def caught_up(self, browser):
        """An answer comes after every push that was owed before it."""
        self.run(browser.ask(self._frame("history.get", {"seqs": []})))
        return browser.seat

    def refusable(self):
        return suppress(Refused)

    @contextmanager
    def refused(self, code):
        with pytest.raises(Refused) as refusal:
            yield
        assert refusal.value.code == code

    async def _with_trouble(self, browser, frame):
        luck = self.chance.randrange(100)
        if luck < 5:
            self.faults["a frame comes twice"] += 1
            first, second = await browser.ask(frame, times=2)
            assert _as_stored(frame, first) == second, frame
            return first
        if luck < 9:
            self.faults["someone's socket drops"] += 1
            await self.chance.choice(self.browsers).drop()
        elif luck < 14:
            await browser.send(frame)
            for _ in range(self.chance.randrange(8)):  # let the command get some of the way
                await asyncio.sleep(0)
            if luck < 13:
                self.faults["the answer is lost"] += 1
                await browser.drop()
            else:
                self.faults["the service restarts"] += 1
                await self._stop()
                await self._start()
        return (await browser.ask(frame))[0]

    def _frame(self, name, args):
        return {"type": "command", "id": str(next(self._command_ids)), "name": name, "args": args}

    def _browser(self, user, role, *relays_for):
        token = Directory(self.engine).issue(self.id, new_token(user, role))
        return Browser(self, User(user, role), token, relays_for)

    async def _start(self):
        self._service = web.AppRunner(
            create_app(self.engine, Settings(rate_limit=0), self._options)
        )
        await self._service.setup()
        await web.TCPSite(self._service, "127.0.0.1", 0).start()
        self.address = f"http://127.0.0.1:{self._service.addresses[0][1]}/ws/{self.id}"
        self.http = aiohttp.ClientSession()

    async def _stop(self):
        for browser in self.browsers:
            await browser.drop()
        await self.http.close()
        await self._service.cleanup()


def _as_stored(frame, answer):
    """A result that holds a secret is given only once."""
    is_secret = "result" in answer and COMMANDS[frame["name"]].secret
    return answer | {"result": {}} if is_secret else answer
