from hypothesis import strategies as st

from tests.campaign.moves import move


@move("rules.change")
def _(table, draw):
    return {"edits": [{"path": ["training", "dc"], "value": draw(st.integers(5, 14))}]}
