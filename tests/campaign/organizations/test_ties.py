import pytest

from companion.campaign.engine.formats.english import in_english
from companion.rules.text import Text
from tests.campaign.organizations.guild import found, known


def tie(table, guild):
    ann = table.player("ann_player")
    [stranger] = (each["stranger"] for each in known(ann) if each["id"] == guild)
    return ann.view["ties"].get(f"{guild} ann", stranger)


@pytest.mark.parametrize(
    ("honor", "values_honor", "standing"),
    [(14, True, 2), (7, True, -2), (20, True, 3), (1, True, -3), (18, False, 0)],
)
def test_a_first_impression_goes_by_honor_where_it_is_valued(table, honor, values_honor, standing):
    table.add("ann", abilities={"hon": honor})
    guild = found(table, "name", "standing", values_honor=values_honor)

    table.gm("organization.meet", organization=guild, character="ann")

    assert tie(table, guild)["standing"] == standing
    with table.refused("organization.already_met"):
        table.gm("organization.meet", organization=guild, character="ann")


def test_standing_moves_within_its_range_for_a_reason(table):
    table.add("ann")
    ann = {"organization": found(table, "name", "standing"), "character": "ann"}

    with table.refused("organization.out_of_range"):
        table.gm("organization.set_standing", **ann, standing=4, reason="Saved the hall")
    with table.refused("organization.needs_reason"):
        table.gm("organization.set_standing", **ann, standing=3, reason=" ")
    with table.refused("auth.gm_only"):
        table.player("ann_player")("organization.set_standing", **ann, standing=3, reason="Mine")
    table.gm("organization.set_standing", **ann, standing=-3, reason="Burnt the hall")

    assert tie(table, ann["organization"])["history"] == [
        {"at": 0, "standing": "Hunted", "reason": "Burnt the hall"}
    ]
    table.gm("organization.set_standing", **ann, standing=-3, reason="And the barn")
    assert in_english(table.gm.outcomes[-1]["reports"][0]["text"]).endswith("stays at Hunted")


def test_the_whole_party_moves_for_one_reason_as_far_as_the_scale_goes(table):
    table.add("ann")
    table.add("bo")
    guild = found(table, "name", "standing")
    party = {"organization": guild, "characters": ["ann", "bo", "ann"], "reason": "The flood"}
    table.gm(
        "organization.set_standing", organization=guild, character="bo", standing=2, reason="A"
    )

    def standings():
        return [table.gm.view["ties"][f"{guild} {each}"]["standing"] for each in ("ann", "bo")]

    table.gm("organization.move_party", **party, move="by", amount=2)
    assert standings() == [2, 3]
    assert [line["reason"] for line in tie(table, guild)["history"]] == ["The flood"]

    table.gm("organization.move_party", **party, move="to", amount=-3)
    assert standings() == [-3, -3]
    table.gm("organization.move_party", **party | {"reason": "Arson"}, move="by", amount=-1)
    assert standings() == [-3, -3]
    assert "Arson" in [line["reason"] for line in tie(table, guild)["history"]]
    with table.refused("organization.out_of_range"):
        table.gm("organization.move_party", **party, move="to", amount=4)


@pytest.mark.parametrize(("kind", "discount"), [("guildhouse", 0.15), ("House", 0)])
def test_a_guildhouse_saves_members_a_twentieth_for_each_grade(table, kind, discount):
    table.add("ann")
    guild = found(table, "name", "base", base={"kind": kind, "grade": 3})
    assert "discount" not in tie(table, guild)

    table.gm("organization.set_member", organization=guild, character="ann", member=True)

    assert tie(table, guild)["discount"] == discount


def test_dues_are_a_share_of_each_cut_but_not_a_childs(table):
    for character in ("ann", "bo", "cy"):
        table.add(character)
    haul = {"organization": found(table), "characters": ["ann", "bo", "cy"], "gold": 100}

    # A third of 10,000 cp is 3,333, and an eighth of that is 416.
    owed = table.gm("organization.haul", **haul, children=["cy"])["owed"]
    assert owed == {"ann": 416, "bo": 416, "cy": 0}
    assert not any(table.gm("organization.haul", **haul, in_territory=False)["owed"].values())

    with table.refused("command.bad_arguments"):  # less than a copper piece
        table.gm("organization.haul", **haul | {"gold": 0.001})

    haul["organization"] = found(table, name="The Pitiless", dues={"percent": 29})
    assert table.gm("organization.haul", **haul | {"gold": 3}, children=["cy"])["owed"]["cy"] == 29


def test_dues_are_paid_from_the_purse_or_waived(table):
    table.add("ann", gold=7)
    guild, ann = found(table, "name"), table.player("ann_player")
    debt = {"organization": guild, "character": "ann"}
    table.gm("organization.haul", organization=guild, characters=["ann"], gold=80)

    with table.refused("organization.cannot_pay"):
        ann("organization.pay", **debt)
    with table.refused("organization.not_what_is_owed"):
        ann("organization.pay", **debt, gold=10.01)
    with table.refused("auth.not_your_character"):
        table.player("bo_player")("organization.pay", **debt, gold=1)
    assert ann("organization.pay", **debt, gold=6.5) == {"owed": 350}
    assert table.gm("organization.waive", **debt) == {"owed": 0}

    assert table.sheet("ann")["gold"] == 0.5
    assert [line["kind"] for line in tie(table, guild)["ledger"]] == ["waived", "paid", "owed"]
    with table.refused("organization.nothing_owed"):
        ann("organization.pay", **debt)


def test_undoing_a_standing_keeps_later_dealings_with_another_organization(table):
    table.add("ann")
    guild, gang = found(table, "name", "standing"), found(table, "name", name="The Pitiless")
    table.gm(
        "organization.set_standing", organization=guild, character="ann", standing=2, reason="Aid"
    )
    slip = table.seq
    table.gm("organization.haul", organization=gang, characters=["ann"], gold=80)

    table.gm("history.undo", seq=slip)

    assert tie(table, guild)["standing"] == 0
    assert [line["kind"] for line in tie(table, gang)["ledger"]] == ["owed"]


def test_a_ledgers_notes_are_in_the_history(table):
    table.add("ann")
    guild, ann = found(table, "name"), table.player("ann_player")
    table.gm("organization.haul", organization=guild, characters=["ann"], gold=80, note="Pearls")
    table.gm("organization.waive", organization=guild, character="ann", note="Paid in pearls")

    outcomes = ann("history.list", words="pearls")["outcomes"]

    assert [each["command"] for each in outcomes] == ["organization.waive", "organization.haul"]


def test_a_first_impression_depends_on_the_honor_that_it_went_by(table):
    table.add("ann", abilities={"hon": 13})
    guild, gang = found(table), found(table, name="The Pitiless", values_honor=False)
    table.gm("honor.adjust", character="ann", change=1, adventure="The fire", reason="Bravery")
    honored = table.seq
    for organization in (guild, gang):
        table.gm("organization.meet", organization=organization, character="ann")

    with table.refused("history.has_dependents") as refusal:
        table.gm("history.undo", seq=honored)

    assert refusal.value.text.values["seqs"] == [honored + 1]


def test_an_npc_is_not_listed_with_the_party(table):
    table.add("ann")
    table.add("ogre", owners=[], npc=True)
    guild = found(table)
    for character in ("ann", "ogre"):
        table.gm("organization.set_member", organization=guild, character=character, member=True)

    assert list(table.gm.view["ties"]) == [f"{guild} ann"]


def test_a_player_cannot_tell_a_secret_standing_from_none(table):
    table.add("ann")
    ann, guild = table.player("ann_player"), found(table, "name")

    table.gm(
        "organization.set_standing",
        organization=guild,
        character="ann",
        standing=-2,
        reason="Spied",
    )

    assert ann.view["ties"] == {}
    assert tie(table, guild) == {"member": False, "owed": None, "ledger": []}
    table.gm("organization.reveal", organization=guild, what=["standing"])
    assert tie(table, guild)["standing"] == -2


def test_dealings_are_undone_only_with_the_terms_that_they_went_by(table):
    table.add("ann")
    guild = {"organization": found(table)}

    def sent(command, **args):
        table.gm(f"organization.{command}", **guild, **args)
        return table.seq

    dues = sent("edit", charter={"dues": {"percent": 10}})
    shown = sent("reveal")
    leader = sent("edit", charter={"leader": "Wick"})
    sent("meet", character="ann")
    haul = sent("haul", characters=["ann"], gold=100)

    assert table.gm("history.undo", seq=shown, with_later=True)["undone"] == [leader, shown]
    assert table.gm("history.undo", seq=dues, with_later=True)["undone"] == [haul, dues]


def test_the_undo_of_a_haul_names_each_who_shared_it_once(table):
    table.add("ann")
    table.add("bo")
    guild = found(table, "name", dues={"percent": 10})
    table.gm("organization.haul", organization=guild, characters=["ann", "bo"], gold=20, note="Tin")

    table.gm("history.undo", seq=table.seq)

    *to_players, to_gm = table.gm.outcomes[-1]["reports"]
    assert [each["audience"]["users"] for each in to_players] == [["ann_player"], ["bo_player"]]
    said = in_english(Text(**to_gm["text"]))
    assert [said.count(f"{name} owes") for name in ("Ann", "Bo")] == [1, 1]


def test_a_haul_is_undone_with_later_payments_but_not_with_later_hauls(table):
    table.add("ann")
    guild = found(table, dues={"percent": 10})

    def sent(command, **args):
        table.gm(f"organization.{command}", organization=guild, **args)
        return table.seq

    slip, first, _second = (sent("haul", characters=["ann"], gold=gold) for gold in (900, 50, 20))
    assert table.gm("history.undo", seq=slip)["undone"] == [slip]

    waived = sent("waive", character="ann", gold=6)
    sent("haul", characters=["ann"], gold=10)
    assert table.gm("history.undo", seq=first, with_later=True)["undone"] == [waived, first]
    assert table.gm("organization.waive", organization=guild, character="ann", gold=1) == {
        "owed": 200
    }


def test_a_cut_is_not_called_the_whole_haul(table):
    table.add("ann")
    table.add("bo")
    guild = found(table, dues={"percent": 10, "exempt_under": 12})

    table.gm(
        "organization.haul", organization=guild, characters=["ann", "bo"], children=["bo"], gold=80
    )

    assert [in_english(Text(**each["text"])) for each in table.gm.outcomes[-1]["reports"]] == [
        "Ann owes The Lamplighters 4 gp on a cut of 40 gp",
        "Bo owes The Lamplighters nothing on a cut of 40 gp",
    ]
