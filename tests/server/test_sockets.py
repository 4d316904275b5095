"""What one token's sockets may hold, and which of them are dropped."""

import asyncio

import pytest

from companion.server import connection
from companion.server.connection import Connection
from companion.store.writer import Writer
from tests.server.talk import ROLL, ZANNA, ask, until
from tests.waiting import eventually


@pytest.fixture
def accepted(monkeypatch):
    """The service's end of each socket, in order."""
    connections, accept = [], Connection.accept

    async def noting(*args):
        connections.append(each := await accept(*args))
        return each

    monkeypatch.setattr(Connection, "accept", noting)
    return connections


async def send_megabytes(gm, until_true):
    for number in range(100):
        sheet = {**ZANNA["sheet"], "name": f"{number}" + "z" * 400_000}
        assert (await ask(gm, "character.sync", {**ZANNA, "sheet": sheet}))["type"] == "result"
        if until_true():
            return
    raise AssertionError("Nobody fell behind.")


async def test_frames_written_together_arrive_apart_at_every_length(site, accepted):
    gm = await site.enter()
    frames = ["z" * length for length in (1, 125, 126, 65_535, 65_536)]

    for frame in frames:
        accepted[0].send(frame.encode())

    assert [await gm.receive_str() for _ in frames] == frames


async def test_the_oldest_of_forty_sockets_on_one_token_give_way(site, accepted):
    gm, token = await site.enter(), site.token("ann")
    sockets = [(await site.knock(token=token))[0] for _ in range(40)]
    await ask(gm, "character.sync", ZANNA)

    assert [(await each.receive()).type.name == "TEXT" for each in sockets] == (
        [False] * 24 + [True] * 16
    )


async def test_a_tokens_sockets_share_one_allowance(open_site, accepted):
    site = await open_site(backlog_bytes=4_000_000, name_length=500_000)
    gm, token = await site.enter(), site.token("ann")
    silent = [await site.knock(token=token) for _ in range(8)]
    backlogs = []

    def one_was_dropped():
        backlogs.append([each.behind for each in accepted[1:]])
        return len(accepted[1].on_token) < len(silent)

    await send_megabytes(gm, one_was_dropped)

    assert max(map(max, backlogs)) < 4_000_000  # none of them had used it up alone


async def test_only_one_socket_on_a_token_may_leave_a_catch_up_unread(open_site, accepted):
    site = await open_site(backlog_bytes=1_000_000, name_length=500_000)
    gm, token = await site.enter(), site.token("ann")
    await ask(gm, "character.sync", {**ZANNA, "sheet": {**ZANNA["sheet"], "name": "z" * 400_000}})
    for _ in range(30):
        await ask(gm, "check.roll", ROLL)

    silent = [await site.http.ws_connect(f"/ws/{site.campaign}") for _ in range(3)]
    for socket in silent:
        socket._conn.transport.pause_reading()  # aiohttp's client would read ahead
        await socket.send_json({"type": "hello", "protocol": 1, "token": token, "since": 0})

    await eventually(lambda: sum(each._transport.is_closing() for each in accepted) == 2)
    assert sum(each.behind > 0 for each in accepted) == 1
    for socket in silent:
        socket._conn.transport.abort()


async def test_a_player_who_keeps_joining_does_not_use_up_the_gms_turns(open_site):
    gm = await (await open_site(rate_limit=0.01, rate_burst=2)).enter()
    answers = []
    for _ in range(3):
        await gm.send_json({"type": "attach", "user": "ann"})
        answers.append(await until(gm, "welcome", "refusal"))

    assert [each.get("code") for each in answers] == [None, None, "limit.rate"]
    assert (await ask(gm, "clock.advance", {"seconds": 1}))["type"] == "result"


async def test_a_silent_peer_is_dropped_with_all_that_it_left_unread(
    open_site, accepted, monkeypatch
):
    monkeypatch.setattr(connection, "CLOSE_SECONDS", 0)
    site = await open_site(backlog_bytes=10**9, name_length=500_000)
    gm, _silent = await site.enter(), await site.enter("ann")
    await send_megabytes(gm, lambda: accepted[1].behind)

    accepted[1].socket._pong_not_received()  # what aiohttp's heartbeat does when its time is up

    async def freed():
        return not accepted[1].behind

    await eventually(freed)


async def test_the_heartbeat_drops_the_silent_but_not_one_who_waits_on_the_disk(
    site, accepted, monkeypatch
):
    monkeypatch.setattr(connection, "HEARTBEAT_SECONDS", 0.5)
    commit = Writer.commit

    async def slow(writer, what):
        async def silent_one_is_gone():
            return accepted[1].socket.closed

        await eventually(silent_one_is_gone)
        await asyncio.sleep(0.5)  # so that this socket's own ping has had its time as well
        await commit(writer, what)

    monkeypatch.setattr(Writer, "commit", slow)
    gm, _silent = await site.enter(), await site.enter("ann")

    assert (await ask(gm, "character.sync", ZANNA))["type"] == "result"


@pytest.mark.parametrize(
    ("args", "code"),
    [
        ({"language": [-1] * 250_000}, "frame.too_long"),
        ({"language": [[[]] * 200] * 200}, "frame.too_many"),
        ({f"key{number}": 1 for number in range(1_001)}, "frame.too_wide"),
    ],
)
async def test_lists_and_objects_are_bounded_before_they_are_validated(open_site, args, code):
    site = await open_site(frame_bytes=2_000_000)
    assert (await ask(await site.enter("ann"), "check.roll", ROLL | args))["code"] == code


async def test_a_gm_relays_for_only_so_many(open_site):
    gm = await (await open_site(relayed_players=2)).enter()
    answers = []
    for user in ("ann", "bo", "ann", "cy"):
        await gm.send_json({"type": "attach", "user": user})
        answers.append((await until(gm, "welcome", "refusal")).get("code"))
    assert answers == [None, None, None, "limit.relayed"]
