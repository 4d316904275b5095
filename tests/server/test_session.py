import pytest
from aiohttp import WSCloseCode

from companion.server.throttle import Throttle
from tests.server.talk import ROLL, ZANNA, ask, until


async def test_an_outcome_is_pushed_to_the_table(site):
    gm, player = await site.enter(), await site.enter("bo")
    await ask(gm, "character.sync", ZANNA)

    answer = await ask(gm, "check.roll", ROLL, dice=[12])

    outcome = await until(player, "outcome")
    assert (outcome["seq"], outcome["reports"][0]["rolls"][0]["total"]) == (answer["seq"], 12)


async def test_a_reader_catches_up_on_what_it_missed(site):
    gm = await site.enter()
    await ask(gm, "character.sync", ZANNA)
    seqs = [(await ask(gm, "check.roll", ROLL))["seq"] for _ in range(3)]

    player, welcome = await site.knock(token=site.token("ann"), since=seqs[0])

    assert (welcome["seq"], list(welcome["state"]["characters"])) == (seqs[2], ["zanna"])
    assert [(await player.receive_json())["seq"] for _ in range(2)] == seqs[1:]


async def test_a_catch_up_that_is_larger_than_the_allowance_arrives_whole(open_site):
    site = await open_site(backlog_bytes=2_000_000, name_length=500_000)
    gm = await site.enter()
    await ask(gm, "character.sync", {**ZANNA, "sheet": {**ZANNA["sheet"], "name": "z" * 400_000}})
    seqs = [(await ask(gm, "check.roll", ROLL))["seq"] for _ in range(30)]

    player, _ = await site.knock(token=site.token("ann"), since=0)
    seqs.append((await ask(gm, "check.roll", ROLL))["seq"])

    assert [(await player.receive_json())["seq"] for _ in seqs] == seqs


async def test_a_forwarded_command_is_judged_as_that_player_and_answered_to_them(site):
    gm = await site.enter()
    await ask(gm, "character.sync", ZANNA)

    own = await ask(gm, "check.roll", ROLL, **{"as": "ann"})
    others = await ask(gm, "check.roll", ROLL, **{"as": "bo"})
    gms = await ask(gm, "clock.advance", {"seconds": 1}, **{"as": "ann"})

    assert (own["type"], own["to"]) == ("result", "ann")
    assert (others["code"], others["to"]) == ("auth.not_your_character", "bo")
    assert gms["code"] == "auth.gm_only"


async def test_an_attached_player_gets_a_players_view(site):
    gm = await site.enter()
    await ask(gm, "character.sync", ZANNA)

    await gm.send_json({"type": "attach", "user": "bo"})

    welcome = await until(gm, "welcome")
    assert (welcome["to"], welcome["user"]["role"]) == ("bo", "player")
    assert "hp" not in welcome["state"]["characters"]["zanna"]


async def test_an_attached_gm_runs_the_game_but_gets_no_token_or_lease(site):
    gm = await site.enter()
    await ask(gm, "character.sync", ZANNA)
    await gm.send_json({"type": "attach", "user": "cy", "role": "gm"})
    assert "hp" in (await until(gm, "welcome"))["state"]["characters"]["zanna"]

    async def as_cy(name, args):
        return await ask(gm, name, args, **{"as": "cy"})

    assert (await as_cy("clock.advance", {"seconds": 6}))["result"]["now"] == 6
    assert (await as_cy("access.pairing_code", {}))["code"] == "auth.pair_first"
    lease = await as_cy("lease.acquire", {"holder": "tab", "world": {"id": "coast", "time": 0}})
    assert lease["result"]["held"] is False

    await gm.send_json({"type": "attach", "user": "cy"})
    assert (await as_cy("clock.advance", {"seconds": 6}))["code"] == "auth.gm_only"


async def test_a_player_cannot_act_or_listen_as_another(site):
    await ask(await site.enter(), "character.sync", ZANNA)
    player = await site.enter("bo")

    assert (await ask(player, "check.roll", ROLL, **{"as": "ann"}))["code"] == "auth.gm_only"
    await player.send_json({"type": "attach", "user": "ann"})
    assert (await player.receive_json())["code"] == "auth.gm_only"


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("{", "frame.not_json"),
        ('{"type": "command", "id": "1", "name": "x", "args": {"a": NaN}}', "frame.not_json"),
        ('{"type": "command", "id": "\\ud800"}', "frame.not_json"),
        ("[" * 100_000, "frame.not_json"),
        ("[]", "frame.not_an_object"),
        ('{"type": "shout"}', "frame.malformed"),
        ('{"type": "command", "id": "a\\u0000", "name": "x"}', "frame.malformed"),
        ('{"type": "command", "id": "1", "name": "x", "dice": [1.5]}', "frame.malformed"),
        ('{"type": "command", "id": "1", "name": "' + "x" * 201 + '"}', "frame.malformed"),
        ('{"type": "command", "id": "1", "name": "x", "as": ""}', "frame.malformed"),
        ('{"type": "command", "id": "1", "name": "x", "args": {"a": 1e999}}', "frame.not_json"),
        ('{"args": ' + "[" * 32 + "]" * 32 + "}", "frame.too_deep"),
        ('{"type": "command", "id": "1", "name": "check.rol"}', "command.misspelt"),
        ('{"type": "command", "id": "1", "name": "dance"}', "command.unknown"),
    ],
    ids=lambda value: value[:30],
)
async def test_a_bad_frame_is_refused_in_words_and_the_socket_goes_on(site, frame, code):
    gm = await site.enter()

    await gm.send_str(frame)

    refusal = await gm.receive_json()
    assert refusal["code"] == code
    assert " " in refusal["message"]
    assert (await ask(gm, "clock.advance", {"seconds": 5}))["result"] == {"now": 5}


async def test_a_command_without_a_type_is_told_what_it_lacks(site):
    gm = await site.enter()

    await gm.send_json({"id": "1", "name": "scene.end"})

    assert "type must be filled in" in (await gm.receive_json())["message"]


async def test_a_frame_over_the_limit_closes_the_socket(open_site):
    gm = await (await open_site(frame_bytes=1_000)).enter()

    await gm.send_str(" " * 1_001)

    assert (await gm.receive()).data == WSCloseCode.MESSAGE_TOO_BIG


async def test_each_user_has_a_rate_limit_of_their_own_by_either_route(open_site):
    site = await open_site(rate_limit=0.001, rate_burst=2)
    gm, player = await site.enter(), await site.enter("ann")

    assert (await ask(player, "history.list", {}))["type"] == "result"
    assert (await ask(gm, "history.list", {}, **{"as": "ann"}))["type"] == "result"
    assert (await ask(player, "history.list", {}))["code"] == "limit.rate"
    assert (await ask(gm, "history.list", {}))["type"] == "result"


def test_a_throttle_refills_at_its_rate():
    now = 0
    throttle = Throttle(rate=50, burst=1_000, stopwatch=lambda: now)
    assert sum(throttle.take("ann") for _ in range(2_000)) == 1_000

    now = 2
    assert sum(throttle.take("ann") for _ in range(2_000)) == 100


async def test_a_reader_that_falls_behind_is_dropped_and_holds_nobody_up(open_site):
    site = await open_site(backlog_bytes=1_000, name_length=500_000)
    gm, stalled = await site.enter(), await site.enter("ann")

    for number in range(60):
        sheet = {**ZANNA["sheet"], "name": f"{number}" + "z" * 400_000}
        assert (await ask(gm, "character.sync", {**ZANNA, "sheet": sheet}))["type"] == "result"

    assert len([message async for message in stalled]) < 60
