import json

import pytest

from tests.campaign.outbox import acquire, cards, drain


def adjust(table, change, adventure="The Reef", reason="Kept an oath"):
    args = {"change": change, "adventure": adventure, "reason": reason}
    return table.gm("honor.adjust", character="ann", **args)["honor"]


def test_honor_starts_at_ten_and_moves_by_one_an_adventure(table):
    table.add("ann")
    assert adjust(table, 1) == 11
    with table.refused("honor.too_much"):
        adjust(table, 1, " the reef")
    assert [adjust(table, -1), adjust(table, -1)] == [10, 9]
    with table.refused("honor.too_much"):
        adjust(table, -1)
    with table.refused("honor.too_much"):
        adjust(table, 2, "The Storm")
    with table.refused("honor.needs_reason"):
        adjust(table, 1, "The Storm", " ")
    assert adjust(table, -1, "The Storm") == 8
    assert table.gm("check.roll", character="ann", ability="hon", dice=[10])["total"] == 9
    assert [each["score"] for each in table.gm.view["honor"]["ann"]["history"]] == [8, 9, 10, 11]


@pytest.mark.parametrize(("score", "change"), [(1, -1), (20, 1)])
def test_a_correction_is_no_adventure_and_the_range_holds(table, score, change):
    table.add("ann")
    table.gm("honor.set", character="ann", score=score, reason="Misread")
    with table.refused("honor.out_of_range"):
        adjust(table, change)
    assert adjust(table, -change) == score - change


def test_the_party_changes_together_or_not_at_all(table):
    table.add("ann")
    table.add("bo", abilities={"hon": 20})

    def end(bo):
        deeds = [{"character": "ann", "change": 1}, {"character": "bo", "change": bo}]
        changes = [deed | {"reason": "Deeds"} for deed in deeds]
        return table.gm("honor.end_adventure", adventure="The Reef", changes=changes)

    with table.refused("honor.out_of_range") as refusal:
        end(bo=1)
    assert refusal.value.text.values["name"] == "Bo"
    assert end(bo=-1) == {"honor": {"ann": 11, "bo": 19}}


def test_only_the_owner_and_the_gm_learn_the_score(table):
    table.add("ann", abilities={"hon": 17})
    ann, bo = table.player("ann_player"), table.player("bo_player")
    adjust(table, 1)
    table.gm("check.roll", character="ann", skill="presentation", dice=[9])
    table.gm("skill.train", character="ann", skill="presentation", dice=[9])

    assert ann.view["honor"]["ann"]["score"] == 18
    assert ann.outcomes[1]["reports"][1]["rolls"][0]["modifiers"][0]["value"] == 4
    assert not bo.view["honor"]
    rolls = [roll for each in bo.outcomes for told in each["reports"] for roll in told["rolls"]]
    assert [(roll["total"], roll["dice"], roll["modifiers"]) for roll in rolls] == [
        (13, [], [])
    ] * 2
    assert "oath" not in json.dumps([bo.frames, cards(table)])
    with table.refused("auth.gm_only"):
        ann("honor.set", character="ann", score=20, reason="Mine")


def test_a_sheet_seeds_honor_once_and_then_follows_it(table):
    acquire(table)
    table.add("ann", abilities={"hon": 14})
    adjust(table, 1)
    drain(table)
    assert table.sheet("ann")["abilities"]["hon"] == 15

    table.add("ann", abilities={"hon": 17})  # an ability score increase
    assert (table.get("ann")["honor"], table.gm.view["honor"]["ann"]["sheet_says"]) == (15, 17)
    table.gm("honor.restore_sheet", character="ann")
    assert table.sheet("ann")["abilities"]["hon"] == 15


def test_switching_the_sheets_honor_on_later_shows_the_true_score(table):
    table.add("ann")
    adjust(table, 1)
    table.add("ann", abilities={"hon": 10})
    assert table.sheet("ann")["abilities"]["hon"] == 11


def test_a_score_that_appears_on_a_later_sheet_waits_for_the_gm(table):
    table.add("ann")
    for gold in (0, 1):
        table.add("ann", abilities={"hon": 20}, gold=gold)
        assert (table.get("ann")["honor"], table.gm.view["honor"]["ann"]["sheet_says"]) == (10, 20)


def test_the_ready_made_rolls(table):
    uses = table.gm.view["campaign"]["skills"]["honor_uses"]
    assert {key: (use["skill"], use["save"]) for key, use in uses.items()} == {
        "presentation": ("presentation", False),
        "surrender": (None, False),
        "judge": (None, False),
        "reputation": (None, False),
        "goading": (None, True),
        "trap": (None, True),
    }


def test_a_tracked_npc_has_languages_but_no_place_in_the_party(table):
    table.add("ann")
    table.add("ogre", owners=[], npc=True)
    view = table.gm.view
    assert [list(view[each]) for each in ("honor", "skills", "training")] == [["ann"]] * 3
    assert view["characters"]["ogre"]["npc"]
    assert "ogre" in view["languages"]


def test_a_reason_is_kept_when_the_score_does_not_move(table):
    table.add("dee")
    deed = {"character": "dee", "change": 0, "reason": "Spared him, but lied"}
    table.gm("honor.end_adventure", adventure="The Reef", changes=[deed])
    [entry] = table.gm.view["honor"]["dee"]["history"]
    assert (entry["score"], entry["reason"]) == (10, "Spared him, but lied")


def test_a_change_says_so_when_it_turns_down_an_edit_of_the_sheet(table):
    table.add("ann", abilities={"hon": 10})
    table.add("ann", abilities={"hon": 15})

    adjust(table, 1)

    details = table.gm.outcomes[-1]["reports"][0]["details"]
    assert details[-1] == {"key": "honor.restored", "values": {"name": "Ann", "score": 11}}
