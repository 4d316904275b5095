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


def newcomer(table):
    table.add(character := f"new{table.seq}", abilities={"str": 9, "hon": 10}, skills={"arcana": 1})
    return {"character": character}


@move("creation.roll")
def _(table, draw):
    return newcomer(table)


@move("creation.roll_honor")
def _(table, draw):
    return newcomer(table)


@move("creation.open")
def _(table, draw):
    return newcomer(table)


@move("creation.bring_in")
def _(table, draw):
    extra = draw(st.sampled_from([["cooking", "driving"], "on_sheet"]))
    return {"characters": [newcomer(table) | {"extra": extra, "honor": "roll"}]}


@move("creation.assign")
def _(table, draw):
    totals = table.gm("creation.roll", **(who := newcomer(table)))["totals"]
    abilities = ["str", "dex", "con", "int", "wis", "cha", "hon"][: len(totals)]  # Honor may be off
    return who | {"scores": dict(zip(abilities, totals, strict=True))}


@move("creation.choose_skills")
def _(table, draw):
    return newcomer(table) | {"swaps": {"arcana": "grip"}, "extra": ["cooking", "driving"]}


@move("skill.award")
def _(table, draw):
    return {"character": draw(anyone), "skill": "cooking", "xp": draw(st.integers(1, 70))}


@move("skill.grant")
def _(table, draw):
    return {"character": draw(anyone), "skill": "grip", "multiplier": draw(st.sampled_from([1, 2]))}


@move("skill.train")
def _(table, draw):
    return {"character": draw(anyone), "skill": "cooking", "materials": draw(st.booleans())}


@move("training.provide")
def _(table, draw):
    tutor = {"name": "Old Salt", "skill": "cooking", "level": 6}
    return {"characters": list(PARTY), "downtime": draw(st.booleans()), "tutor": tutor}


@move("training.plan")
def _(table, draw):
    return {"character": draw(anyone), "skill": "cooking", "keep_on": draw(st.booleans())}


@move("training.drop_plan")
def _(table, draw):
    table.gm("training.plan", character=(character := draw(anyone)), skill="grip")
    return {"character": character}


@move("check.request")
def _(table, draw):
    return {"characters": list(PARTY), "skill": "perception", "dc": 12}


@move("check.answer")
def _(table, draw):
    asked = table.gm("check.request", characters=list(PARTY), skill="insight", visibility="blind")
    return asked | {"character": draw(anyone)}


@move("check.dismiss")
def _(table, draw):
    return table.gm("check.request", characters=list(PARTY), ability="hon")
