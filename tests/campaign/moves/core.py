from hypothesis import strategies as st

from tests.campaign.moves import PARTY, move
from tests.table import DAY


@move("check.roll")
def _(table, draw):
    return {"character": draw(st.sampled_from(PARTY)), "skill": "survival", "dc": 15}


@move("clock.advance")
def _(table, draw):
    return {"seconds": draw(st.integers(0, 9 * DAY))}


@move("clock.observe")
def _(table, draw):
    return {"time": table.now + draw(st.sampled_from([-DAY, 6, 8 * DAY]))}


@move("clock.settle_jump")
def _(table, draw):
    table.gm("clock.observe", time=table.now + draw(st.sampled_from([-400, 40])) * DAY)
    return {"elapse": draw(st.booleans())}


@move("rules.load")
def _(table, draw):
    return {"toml": f"rests.penalty = {draw(st.integers(-5, -1))}"}
