from hypothesis import strategies as st

from tests.campaign.moves import PARTY, move

character = st.sampled_from(PARTY)


def charter(table):
    return {"name": f"Guild {table.seq}", "values_honor": True, "dues": {"percent": 10}}


def guild(table):
    return {"organization": table.gm("organization.create", charter=charter(table))["organization"]}


def tie(table, draw):
    return {**guild(table), "character": draw(character)}


def debt(table, draw):
    who, creditor = draw(character), guild(table)
    table.gm("organization.haul", **creditor, characters=[who], gold=50)
    return {**creditor, "character": who}


@move("organization.create")
def _(table, draw):
    return {"charter": charter(table)}


@move("organization.edit")
def _(table, draw):
    return {**guild(table), "charter": charter(table)}


@move("organization.remove")
def _(table, draw):
    creditor = debt(table, draw)["organization"]
    table.gm("organization.schedule", organization=creditor, title="Feast", month=1, day=2)
    return {"organization": creditor}


@move("organization.reveal")
def _(table, draw):
    return {**guild(table), "what": ["name", draw(st.sampled_from(["standing", "base"]))]}


@move("organization.load_sample")
def _(table, draw):
    samples = table.gm.view["campaign"].get("organizations", {}).get("samples")
    return {"sample": min(samples or ["none"]), "revealed": draw(st.booleans())}


move("organization.meet")(tie)
move("organization.pay")(debt)
move("organization.waive")(debt)


@move("organization.set_standing")
def _(table, draw):
    return {**tie(table, draw), "standing": draw(st.integers(-3, 3)), "reason": "A favour"}


@move("organization.move_party")
def _(table, draw):
    how = {"move": draw(st.sampled_from(["by", "to"])), "amount": draw(st.sampled_from([-2, 1]))}
    return {**guild(table), **how, "characters": list(PARTY), "reason": "A favour"}


@move("organization.set_member")
def _(table, draw):
    return {**tie(table, draw), "member": True}


@move("organization.haul")
def _(table, draw):
    return {**guild(table), "characters": PARTY, "gold": draw(st.integers(1, 900))}


@move("organization.schedule")
def occasion(table, draw):
    when = {"month": 1, "day": draw(st.integers(2, 9)), "yearly": draw(st.booleans())}
    return {**guild(table), "title": "Feast", **when}


@move("organization.cancel_event")
@move("organization.reveal_event")
def _(table, draw):
    return table.gm("organization.schedule", **occasion(table, draw))
