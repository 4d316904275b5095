import pytest

from companion.server.session import Session
from tests.server.talk import ZANNA, ask, until

FLOOD = 300


@pytest.mark.parametrize("name", ["character.get", "check.roll", "no.such_command"])
async def test_a_flooding_player_takes_turns_with_other_tables(site, monkeypatch, name):
    """Counted in frames, not in time: the other table does not wait for the flood to end."""
    elsewhere = site._replace(campaign=site.directory.create_campaign("Siege"))
    gm, flooder, other = await site.enter(), await site.enter("ann"), await elsewhere.enter()
    await ask(gm, "character.sync", ZANNA)
    handled, answer = [], Session._answer

    async def noting(session, data):
        handled.append(data)
        await answer(session, data)

    monkeypatch.setattr(Session, "_answer", noting)
    args = {"character": "zanna"} | ({"ability": "str"} if name == "check.roll" else {})
    for number in range(FLOOD):
        await flooder.send_json({"type": "command", "id": f"f{number}", "name": name, "args": args})
    await other.send_str("patient")
    while (await until(flooder, "result", "refusal"))["id"] != f"f{FLOOD - 1}":
        pass

    assert handled.index("patient") < 10
