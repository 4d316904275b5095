from hypothesis import strategies as st

from tests.campaign.moves import PARTY, move
from tests.table import DAY

OPTIONS = ("dialects", "low_complexity", "distant_relatives", "granularity")


def someone(table, draw, points=0):
    character = draw(st.sampled_from(PARTY))
    if points:
        table.gm("language.award", character=character, points=points)
    return {"character": character}


def studying(table, draw):
    table.gm("language.study", **(who := someone(table, draw)), points=2)
    table.gm("clock.advance", seconds=draw(st.sampled_from([0, DAY // 2, 24 * DAY])))
    return who


@move("language.award")
def _(table, draw):
    return someone(table, draw) | {"points": draw(st.integers(1, 20))}


move("language.discover")(someone)
move("language.grant_choice")(someone)
move("language.study")(someone)
move("language.pause_study")(studying)


@move("language.resume_study")
def _(table, draw):
    table.gm("language.pause_study", **(who := studying(table, draw)))
    return who


@move("language.choose")
def _(table, draw):
    table.gm("language.grant_choice", **(who := someone(table, draw)))
    return who | {"language": "giant"}


@move("language.trade")
def _(table, draw):
    take = draw(st.sampled_from(["points", "dice"]))
    return someone(table, draw) | {"language": "common", "take": take}


@move("language.ask_to_trade")
def _(table, draw):
    args = someone(table, draw) | {"language": "celestial"}
    table.gm("language.set", **args, rank="fluent", origin="feature")
    return args


@move("language.answer")
def _(table, draw):
    who = someone(table, draw)
    sheet = table.sheet(who["character"])
    sheet["languages"] = sorted({*sheet["languages"], "yeti"})
    table.gm("character.sync", **who, sheet=sheet)
    return who | {"language": "yeti", "accept": draw(st.booleans())}


@move("language.invest")
def _(table, draw):
    points = draw(st.sampled_from([2, 10]))
    return someone(table, draw, points) | {"language": "elvish", "points": points}


@move("language.follow_plan")
def _(table, draw):
    return someone(table, draw, 15) | {"wishes": [{"language": "infernal", "rank": "fluent"}]}


@move("language.lift")
def _(table, draw):
    args = someone(table, draw, 9) | {"language": "dwarvish"}
    table.gm("language.set_options", **dict.fromkeys(OPTIONS, True))
    table.gm("language.set", **args, rank="fluent", only="written")
    return args


@move("language.set")
def _(table, draw):
    rank = draw(st.sampled_from(["non_proficient", "advanced", "fluent"]))
    return someone(table, draw) | {"language": draw(st.sampled_from(["orc", "worg"])), "rank": rank}


@move("language.check")
def _(table, draw):
    who = someone(table, draw)
    table.gm("language.give_aid", **who, kind="comprehend_languages", seconds=600)
    return who | {"language": draw(st.sampled_from(["gnoll", "common"]))}


@move("scene.end")
def _(table, draw):
    table.gm("language.check", **someone(table, draw), language="goblin")
    return {}


@move("language.give_aid")
def _(table, draw):
    return someone(table, draw) | {"kind": "rudimentary", "language": "giant", "seconds": 600}


@move("language.end_aid")
def _(table, draw):
    table.gm("language.give_aid", **(args := someone(table, draw) | {"kind": "philologist"}))
    return args


@move("language.speak")
def _(table, draw):
    return someone(table, draw) | {"language": "orc", "text": "The ford is watched."}


@move("language.define")
def _(table, draw):
    return {"language": "drow", "name": "Drow", "family": "fae"}


@move("language.define_family")
def _(table, draw):
    return {"family": "avian", "name": "Avian"}


@move("language.remove")
def _(table, draw):
    table.gm("language.define", language="drow", name="Drow")
    return {"language": "drow"}


@move("language.remove_family")
def _(table, draw):
    table.gm("language.define_family", family="avian", name="Avian")
    return {"family": "avian"}


@move("language.set_options")
def _(table, draw):
    return {option: draw(st.booleans()) for option in OPTIONS}
