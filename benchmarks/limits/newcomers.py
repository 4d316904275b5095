"""The largest party, brought in from a campaign that was already under way."""

from benchmarks.limits.sizes import FIRST, heroes, party
from benchmarks.script import Script, gm


def arrival(size: int) -> Script:
    yield from party(size, abilities={"dex": 16})
    everyone = heroes(size)
    newcomer = {"honor": "roll", "extra": ["cooking", "driving"]}
    yield gm("creation.bring_in", characters=[newcomer | {"character": key} for key in everyone])
    brought_in = yield gm("history.list", limit=1)
    yield gm("history.undo", seq=brought_in["outcomes"][0]["seq"])
    yield gm("creation.open", **FIRST)
    yield gm("creation.roll_honor", **FIRST)
