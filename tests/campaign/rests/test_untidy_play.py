"""A rest, when the rules or the party change halfway."""

import pytest

from companion.campaign.engine.formats.english import in_english
from companion.rules.text import Text
from tests.campaign.rests.party import WIZARD, rest_through, start


def cook_of(seat, rest):
    return seat.view["rests"][rest]["tasks"][0]["planned"]


@pytest.mark.parametrize("fate", ["removed", "dead"])
def test_a_cook_who_is_gone_is_no_longer_said_to_cook(table, fate):
    table.add("ann")
    table.add("bo")
    rest = start(table, "ann")
    table.gm("rest.plan", rest=rest, character="bo", task="cooking")

    if fate == "dead":
        table.add("bo", dead=True)
    else:
        table.gm("character.remove", character="bo")

    assert cook_of(table.gm, rest) is None


def test_a_player_keeps_the_helper_that_the_gm_gave_their_task(table):
    table.add("ann", abilities={"wis": 20})
    table.add("spy", owners=[], token_name="Cook")
    ann, rest = table.player("ann_player"), start(table, "ann")
    task = {"rest": rest, "character": "ann", "task": "cooking", "helper": "spy"}
    with table.refused("character.unknown"):
        ann("rest.plan", **task)
    table.gm("rest.plan", **task)

    ann("rest.plan", **task, bonus_die="1d4")

    assert cook_of(ann, rest)["helper_name"] == "Cook"
    table.add("spy", owners=[], hidden=True)
    assert cook_of(ann, rest)["helper_name"] is None
    with table.refused("character.unknown"):
        ann("rest.plan", **task)


def test_the_gm_is_offered_the_sites_that_a_rest_began_under(table):
    table.add("ann")
    rest = start(table, "ann")

    table.gm("rules.load", toml="rests.sites.inn.long_hours = 3")

    assert table.gm.view["rests"][rest]["choices"]["sites"]["inn"]["long"] == 8 * 3_600


def test_a_camp_is_described_by_the_house_rules(table):
    table.add("ann")
    table.gm("rules.load", toml='[rests.camping]\nskill = "nature"\nhit_dice_lost_share = 0.25')
    terms = {"characters": ["ann"], "kind": "long", "site": "camp", "weather": "medium"}

    camp = table.gm("rest.preview", **terms)["camp"]

    assert "25% of the hit dice" in in_english(Text(**camp["odds"][2]["text"]))
    assert camp["skill"] == "Nature"


def test_the_camp_is_decided_when_the_last_one_awaited_leaves(table):
    table.add("ann")
    table.add("bo")
    rest = start(table, "ann", "bo", site="camp", weather="light", players_roll=True)
    table.gm("rest.camp_check", rest=rest, characters=["ann"], dice=[20])

    table.gm("character.remove", character="bo")

    assert table.gm.view["rests"][rest]["camp"]["key"] == "camp.sound"


def test_a_skill_that_has_been_removed_is_named_nowhere(table):
    table.add("ann")
    table.gm("rules.load", toml='skills.sea_lore = { name = "Sea Lore", ability = "int" }')
    tutor = {"name": "Hale", "skill": "sea_lore", "level": 5}
    table.gm("training.provide", characters=["ann"], tutor=tutor)
    inn = {"site": "inn", "benefit": {"skill": "sea_lore", "skill_bonus": 2}}
    rest_through(table, "ann", **inn)
    rest = start(table, "ann", **inn)

    table.gm("rules.load", toml="")

    view = table.gm.view
    assert [each["skill"] for each in view["characters"]["ann"]["roll_modifiers"]] == [None]
    assert (view["rests"][rest]["benefits"], view["training"]["ann"]["tutor"]) == ([], None)
    table.gm("rest.advance", rest=rest, until="end")
    assert "sea_lore" not in str(table.gm.outcomes[-1])


def test_a_player_with_physical_dice_is_asked_only_for_their_own(table):
    table.gm("rules.load", toml="dice.players_may_enter = true")
    table.add("ann")
    table.add("imp", owners=[], hidden=True)
    rest = start(table, "ann", "imp", site="camp", weather="light", players_roll=True)
    table.gm("clock.advance", seconds=3_600)

    table.player("ann_player")("rest.interrupt", rest=rest, dice=[20])

    assert table.gm.view["rests"][rest]["camp"]["key"] == "camp.sound"


def test_the_gm_is_told_whose_die_is_wanted(table):
    def wanted(command, **args):
        with table.refused("dice.too_few") as refusal:
            table.gm(command, **args)
        return in_english(refusal.value.text.values["roll"])

    table.add("ann", **WIZARD)
    table.add("bo", abilities={"wis": 20})
    camp = {"characters": ["ann", "bo"], "kind": "long", "site": "camp", "weather": "light"}
    assert wanted("rest.start", **camp, dice=[10]) == "Bo: Wisdom (Survival)"

    rest = rest_through(table, "ann", "bo", kind="short")
    assert wanted("rest.finish_for", rest=rest, dice=[]) == "Ann: Hit die"
    table.gm("rest.finish_for", rest=rest)

    table.gm("training.plan", character="ann", skill="grip")
    assert wanted("clock.advance", seconds=60, dice=[]) == "Ann: Strength (Grip)"
    table.gm("training.drop_plan", character="ann")

    rest = start(table, "ann")
    table.gm("rest.plan", rest=rest, character="bo", task="cooking")
    assert wanted("rest.advance", rest=rest, until="day", dice=[]) == "Bo: Wisdom (Cooking)"


def test_a_player_is_told_that_their_character_is_taken_out_of_play(table):
    table.add("ann")
    table.add("spy", owners=[])
    ann, bo = table.player("ann_player"), table.player("bo_player")

    table.gm("character.remove", character="ann")
    table.gm("character.remove", character="spy")

    (told,) = (report for each in ann.outcomes for report in each["reports"])
    assert in_english(Text(**told["text"])) == "Ann is taken out of play"
    assert not bo.outcomes
    assert len(table.gm("history.list", subject="table")["outcomes"]) == 2


def test_the_dead_are_not_asked_to_make_camp_and_add_nothing(table):
    table.add("ann")
    table.add("bo")
    rest = start(table, "ann", "bo", site="camp", weather="light", players_roll=True)
    table.add("bo", dead=True)
    assert [each["yet_to_camp"] for each in table.gm.view["rests"][rest]["members"]] == [
        True,
        False,
    ]

    table.gm("rest.camp_check", rest=rest, dice=[14])

    assert table.gm.view["rests"][rest]["camp"]["key"] == "camp.poor"


def test_a_change_of_site_does_not_count_on_the_dead(table):
    table.add("ann")
    table.add("bo")
    move = {"rest": start(table, "ann", "bo"), "site": "camp", "weather": "light"}
    table.add("bo", dead=True)

    preview = table.gm("rest.preview_move", **move)
    table.gm("rest.move", **move, players_roll=True)

    assert preview["camp"]["odds"][0]["chance"] == 6 / 20  # Ann's d20 alone, against DC 15
    assert [each["ends_at"] for each in preview["members"]] == [8 * 3_600, None]
    assert table.gm.outcomes[-1]["reports"][1]["text"]["values"]["names"] == ["Ann"]


def test_a_rest_that_calls_for_an_honor_skill_shows_others_only_the_totals(table):
    rules = 'rests.camping.skill = "presentation"\nrests.tasks.cooking.skill = "presentation"'
    table.gm("rules.load", toml=rules)
    table.add("ann", abilities={"hon": 18})
    bo = table.player("bo_player")

    rest = start(table, "ann", site="camp", weather="light")
    table.gm("rest.move", rest=rest, site="inn")
    table.gm("rest.task", rest=rest, character="ann", task="cooking")

    rolls = [roll for each in bo.outcomes for report in each["reports"] for roll in report["rolls"]]
    assert [(roll["dice"], roll["modifiers"]) for roll in rolls] == [([], [])] * 2


def test_someone_taken_out_of_play_while_rests_are_off_leaves_their_rest(table):
    table.add("ann")
    table.add("bo")
    rest = start(table, "ann", "bo")
    table.gm("rules.load", toml="subjects.rests = false")

    table.gm("character.remove", character="bo")
    table.gm("rules.load", toml="")

    assert [each["character"] for each in table.gm.view["rests"][rest]["members"]] == ["ann"]
