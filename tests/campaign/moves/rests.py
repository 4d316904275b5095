from hypothesis import strategies as st

from tests.campaign.moves import PARTY, move

places = st.sampled_from(
    [
        {"site": "sea"},
        {"site": "camp", "weather": "heavy"},
        {"site": "inn", "benefit": {"temp_hp": 5, "skill": "insight", "skill_bonus": 1}},
    ]
)


def under_way(table, kind="long"):
    """A rest that Ann is in: the one that earlier moves left, or a new one at sea."""
    for rest in table.gm.view["rests"].values():
        if any(member["character"] == "ann" for member in rest["members"]):
            return rest["id"]
    return table.gm("rest.start", characters=list(PARTY[:2]), kind=kind, site="sea")["rest"]


def over(table):
    rest = under_way(table, "short")
    table.gm("rest.advance", rest=rest, until="end")
    return rest


@move("rest.start")
def _(table, draw):
    characters = draw(st.lists(st.sampled_from(PARTY), min_size=1))
    return {
        "characters": characters,
        "kind": draw(st.sampled_from(["short", "long"])),
        **draw(places),
    }


@move("rest.move")
def _(table, draw):
    return {"rest": under_way(table), **draw(places)}


@move("rest.advance")
def _(table, draw):
    return {"rest": under_way(table), "until": draw(st.sampled_from(["day", "end"]))}


@move("rest.task")
@move("rest.plan")
def _(table, draw):
    duty = draw(st.sampled_from([{"task": "cooking"}, {"task": "medicine", "patient": "ann"}]))
    return {"rest": under_way(table), "character": "cy", **duty}


@move("rest.interrupt")
def _(table, draw):
    rest = under_way(table)
    table.gm("clock.advance", seconds=draw(st.sampled_from([60, 30_000])))
    return {"rest": rest}


@move("rest.disturb")
def _(table, draw):
    under_way(table)
    return {}


@move("rest.carry_on")
def _(table, draw):
    rest = under_way(table)
    table.gm("rest.disturb")
    return {"rest": rest, "character": "ann"}


@move("rest.spend_hit_die")
def _(table, draw):
    return {"rest": over(table), "character": "ann", "faces": 8}


@move("rest.use_feature")
def _(table, draw):
    return {"rest": over(table), "character": "ann", "feature": "arcane_recovery"}


@move("rest.finish")
def _(table, draw):
    return {"rest": over(table), "character": "ann"}


@move("rest.finish_for")
def _(table, draw):
    return {"rest": over(table)}
