import asyncio

import pytest
from aiohttp import WSMsgType

from companion.server import connection
from companion.store import credentials
from companion.store.credentials import new_pairing_code, new_token


async def test_a_pairing_code_works_once_however_it_is_typed(site):
    code = site.directory.issue(site.campaign, new_pairing_code())

    paired = await (
        await site.http.post("/pair", json={"code": f" {code.lower().replace('-', ' ')}"})
    ).json()
    again = await site.http.post("/pair", json={"code": code})

    _, welcome = await site.knock(token=paired["token"])
    assert (paired["name"], welcome["user"]["role"]) == ("Voyage", "gm")
    assert (again.status, (await again.json())["code"]) == (403, "auth.bad_code")


async def test_a_pairing_code_expires(site, monkeypatch):
    monkeypatch.setattr(credentials, "CODE_MINUTES", -1)
    code = site.directory.issue(site.campaign, new_pairing_code())

    assert (await site.http.post("/pair", json={"code": code})).status == 403


async def test_guessing_codes_is_throttled(open_site):
    site = await open_site(failed_sign_ins=2)

    answers = [await site.http.post("/pair", json={"code": "WRONG"}) for _ in range(3)]

    assert [answer.status for answer in answers] == [403, 403, 429]


async def test_failed_sign_ins_are_throttled_but_never_lock_the_gm_out(open_site):
    site = await open_site(failed_sign_ins=1)

    codes = [(await site.knock(token="wrong"))[1]["code"] for _ in range(2)]

    assert codes == ["auth.bad_token", "auth.throttled"]
    await site.enter()


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ({"token": "wrong"}, "auth.bad_token"),
        ({"token": 7}, "frame.malformed"),
        ({"protocol": 2}, "protocol.version"),
        ({"type": "command"}, "auth.hello_first"),
    ],
)
async def test_a_bad_hello_is_refused_and_the_socket_closes(site, hello, code):
    socket, refusal = await site.knock(**hello)

    assert (refusal["type"], refusal["code"]) == ("refusal", code)
    assert (await socket.receive()).type is WSMsgType.CLOSE


async def test_a_token_opens_only_its_own_campaign(site):
    token = site.directory.issue(site.directory.create_campaign("Other"), new_token("gm", "gm"))

    assert (await site.knock(token=token))[1]["code"] == "auth.bad_token"


async def test_a_socket_that_says_nothing_is_closed(open_site):
    site = await open_site(hello_seconds=0.01)
    socket = await site.http.ws_connect(f"/ws/{site.campaign}")

    assert (await socket.receive_json())["code"] == "auth.too_slow"


async def test_a_revoked_tokens_socket_closes(site):
    token = site.token("ann")
    socket, _ = await site.knock(token=token)

    site.directory.revoke(site.campaign, "ann")

    assert (await socket.receive_json())["code"] == "auth.revoked"
    assert (await site.knock(token=token))[1]["code"] == "auth.revoked"


async def test_a_quiet_socket_is_pinged_and_dropped_if_it_never_answers(open_site, monkeypatch):
    monkeypatch.setattr(connection, "HEARTBEAT_SECONDS", 0.05)
    site = await open_site()
    socket = await site.http.ws_connect(f"/ws/{site.campaign}", autoping=False)
    await socket.send_json({"type": "hello", "protocol": 1, "token": site.token("ann")})

    async with asyncio.timeout(10):
        heard = [message.type async for message in socket]

    assert WSMsgType.PING in heard
