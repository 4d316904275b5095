from hypothesis import strategies as st

from tests.campaign.moves import PARTY, move

anyone = st.sampled_from(PARTY)


def deed(draw):
    return {"character": draw(anyone), "change": draw(st.sampled_from([-1, 1])), "reason": "Deeds"}


@move("honor.adjust")
def _(table, draw):
    return deed(draw) | {"adventure": f"Voyage {table.seq}"}


@move("honor.end_adventure")
def _(table, draw):
    return {"adventure": f"Voyage {table.seq}", "changes": [deed(draw)]}


@move("honor.set")
def _(table, draw):
    return {"character": draw(anyone), "score": draw(st.integers(2, 19)), "reason": "A slip"}


@move("honor.restore_sheet")
def _(table, draw):
    table.add("dee", abilities={"hon": 9})
    table.add("dee", abilities={"hon": 18})
    return {"character": "dee"}
