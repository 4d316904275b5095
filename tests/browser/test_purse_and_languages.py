"""Both adapters pay in coins and keep the system's list of languages."""

import pytest

from tests.browser.character import seat_characters
from tests.browser.linguists import creature

COINS = ("pp", "gp", "ep", "sp", "cp")
PAYMENTS = [
    # purse, copper asked, purse after, copper really
    ((1, 3, 1, 9, 0), -250, (1, 1, 1, 4, 0), -250),
    ((0, 3, 0, 0, 0), -250, (0, 0, 0, 5, 0), -250),
    ((1, 0, 0, 0, 0), -251, (0, 7, 0, 4, 9), -251),
    ((0, 0, 5, 0, 0), -240, (0, 0, 0, 1, 0), -240),
    ((0, 1, 0, 0, 7), -250, (0, 0, 0, 0, 0), -107),
    ((0, 0, 0, 0, 0), 6_750, (0, 67, 0, 5, 0), 6_750),
]


@pytest.mark.parametrize("system", ["dnd5e", "a5e"])
async def test_fees_and_fluency_reach_the_sheet(open_table, system):
    odo, ogre = await seat_characters(
        open_table,
        system,
        creature(system, "Odo", "common"),
        creature(system, "Ogre", "giant", kind="npc"),
    )
    for purse, asked, after, really in PAYMENTS:
        await odo.update({"system.currency": dict(zip(COINS, purse, strict=True))})
        gold = (await odo.sheet())["gold"]
        coins = {coin: b - a for coin, a, b in zip(COINS, purse, after, strict=True) if a != b}
        assert await odo.apply(copper=asked) == {"copper": really, "coins": coins}
        held = await odo.run("return given.map(coin => actor.system.currency[coin])", COINS)
        assert tuple(held) == after
        assert round(100 * ((await odo.sheet())["gold"] - gold)) == really

    for actor, native in ((odo, "common"), (ogre, "giant")):
        gained = {"deep_speech": 1, "winter_wolf": 1}
        assert await actor.apply(languages=gained | {native: 1, "orc": -1}) == {"languages": gained}
        assert (await actor.sheet())["languages"] == sorted([native, *gained])
        stored = await actor.run("return JSON.stringify(actor._source.system)")
        assert '"deep"' in stored
        assert '"Winter Wolf"' in stored
        await actor.apply(languages={"winter_wolf": -1, native: -1})
        assert (await actor.sheet())["languages"] == ["deep_speech"]

        await actor.apply(languages={"drows_sign": 1}, language_names={"drows_sign": "Drow's sign"})
        assert "Drow's sign" in (await actor.sheet())["languages"]
        lost = await actor.apply(languages={"drows_sign": -1}, language_names={"drows_sign": "X"})
        assert lost["language_names"] == {"drows_sign": "Drow's sign"}
