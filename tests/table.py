"""A campaign on a real database, played without sockets, so that a test reads like the game."""

import asyncio
import json
import random
from collections import deque
from contextlib import AsyncExitStack, ExitStack, contextmanager
from itertools import count

import pytest

from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.formats.english import PLACEHOLDER, in_english, template
from companion.campaign.engine.pipeline.options import Options
from companion.campaign.engine.pipeline.request import Request
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.names import encoded_for
from companion.campaign.engine.viewing.sections import SECTIONS
from companion.campaign.hosting.host import Host
from companion.rules.refusal import Refusal
from companion.store.database import open_database
from companion.store.directory import Directory
from tests.wire import check_frame, check_result

HOUR = 3_600
DAY = 24 * HOUR


class LoadedDice:
    """Gives the results that a test lines up, and then seeded ones."""

    def __init__(self):
        self.next = deque()
        self._random = random.Random(1)

    def roll(self, faces):
        return self.next.popleft() if self.next else self._random.randint(1, faces)


class Seat:
    """One user. Call it to send a command; `view` is kept up to date from pushes alone."""

    def __init__(self, table, user):
        self.user = user
        self.sent = []
        self.frames = []
        self.view = {}
        self.dropped = False
        self._table = table

    def __call__(self, name, /, *, dice=None, command_id=None, watch=False, **args):
        command_id = command_id or f"command-{next(self._table.ids)}"
        answer = self._table.execute(Request(self.user, command_id, name, args, dice, self, watch))
        self.sent.append((name, args))
        result = as_sent(answer.result)
        check_result(name, result)
        check_wording(result)
        return result

    @property
    def outcomes(self):
        return self.heard("outcome")

    def heard(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    def send(self, data):
        self.frames.append(frame := json.loads(data))
        self.view = frame.get("state", self.view)
        for section, entries in frame.get("changes", {}).items():
            merged = self.view[section] | entries
            self.view[section] = {key: entry for key, entry in merged.items() if entry}

    def drop(self):
        self.dropped = True


class Table:
    def __init__(self, folder):
        self.ids = count()
        self.dice = LoadedDice()
        self.real_time = 0
        self._exits = ExitStack()
        self._loop = asyncio.new_event_loop()
        self.engine = self._exits.enter_context(open_database(folder))
        self._id = Directory(self.engine).create_campaign("Voyage")
        self._seats = {}
        self._open()
        self.gm = self.seat(User("gm", "gm"))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._close()
        self._loop.close()
        self._exits.close()

    def player(self, user):
        return self.seat(User(user, "player"))

    def seat(self, user):
        if user not in self._seats:
            self._seats[user] = Seat(self, user)
            self.run(self.campaign.join(self._seats[user], None, None))
        return self._seats[user]

    def add(self, character, owner=None, **sheet):
        """Sync a character. Its name is its id, capitalized, and its abilities are average."""
        owners = [owner or f"{character}_player"]
        sheet = {"name": character.title(), "abilities": {}, "owners": owners, **sheet}
        self.gm("character.sync", character=character, sheet=sheet)

    def get(self, character):
        return self.gm("character.get", character=character)

    def sheet(self, character):
        return self.get(character)["sheet"]

    @property
    def seq(self):
        return self.campaign.seq

    @property
    def now(self):
        return self.campaign.state.now

    def restart(self):
        """Forget everything in memory, and load the campaign again."""
        self._close()
        self._open()
        for seat in self._seats.values():
            self.run(self.campaign.join(seat, None, None))

    @contextmanager
    def refused(self, code):
        """Expect a refusal that has words and changes nothing."""
        before = self.seq
        with pytest.raises(Refusal) as refusal:
            yield refusal
        assert refusal.value.code == code
        assert in_english(refusal.value.text)
        check_wording(as_sent(refusal.value.text))
        assert self.seq == before

    def check_views(self):
        """Pushes alone must have kept every view true. All that was sent has words and its type."""
        for user, seat in self._seats.items():
            assert seat.view == plain_view(self.campaign.state, user)
            check_wording(seat.frames)
            for frame in seat.frames:
                check_frame(frame)

    def execute(self, request):
        return self.run(self.campaign.execute(request))

    def run(self, coroutine):
        return self._loop.run_until_complete(coroutine)

    def _open(self):
        self._host = Host(self.engine, Options(dice=self.dice, stopwatch=lambda: self.real_time))
        self._visit = AsyncExitStack()
        self.campaign = self.run(self._visit.enter_async_context(self._host.open(self._id)))

    def _close(self):
        self.run(self._visit.aclose())
        self.run(self._host.close())


def as_sent(value):
    return json.loads(encoded(value))


def plain_view(state, user):
    """Every entry built from the whole state, with none of the service's short cuts."""
    view = {each.name: {} for each in SECTIONS}
    for each in SECTIONS:
        for key in each.keys(state):
            if each.has(state, key) and (entry := each.build(state, user, key)):
                view[each.name][key] = entry
    return json.loads(encoded_for(user, view))


def check_wording(value):
    """Every Text within `value` has a string, and a value for each of its placeholders."""
    if isinstance(value, dict):
        if value.keys() == {"key", "values"}:
            needed = {name for name, _ in PLACEHOLDER.findall(template(value["key"]))}
            assert needed <= value["values"].keys(), value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            check_wording(each)
