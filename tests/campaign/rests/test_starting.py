import pytest

from companion.campaign.engine.formats.english import in_english
from tests.campaign.rests.party import WIZARD, held, hp, rest_through, start
from tests.table import DAY, HOUR


@pytest.fixture(autouse=True)
def _party(table):
    table.add("zanna", **WIZARD)
    table.add("bo", **WIZARD)


@pytest.mark.parametrize(
    ("site", "kind", "length"),
    [
        ("sea", "short", 8 * HOUR),
        ("sea", "long", 7 * DAY),
        ("camp", "short", HOUR),
        ("camp", "long", 8 * HOUR),
        ("inn", "short", HOUR),
        ("inn", "long", 8 * HOUR),
    ],
)
def test_each_site_has_its_lengths(table, site, kind, length):
    started = table.gm("rest.start", characters=["zanna"], kind=kind, site=site)

    assert started["ends_at"] == {"zanna": length}


def test_one_party_rests_at_sea_and_then_at_an_inn(table):
    table.gm("rest.finish_for", rest=rest_through(table, "zanna", kind="short"))
    assert table.now == 8 * HOUR

    rest_through(table, "zanna", kind="short", site="inn")
    assert table.now == 9 * HOUR


def test_two_groups_that_overlap_do_not_add_their_lengths(table):
    first = start(table, "zanna", site="camp")
    table.gm("clock.advance", seconds=2 * HOUR)
    second = start(table, "bo", site="camp")

    table.gm("rest.advance", rest=first, until="end")
    assert (table.now, hp(table, "zanna"), hp(table, "bo")) == (8 * HOUR, 32, 9)
    table.gm("rest.advance", rest=second, until="end")
    assert (table.now, hp(table, "bo")) == (10 * HOUR, 32)


def test_a_character_named_twice_rests_once(table):
    table.gm(
        "rest.start", characters=["bo", "bo"], kind="long", site="camp", weather="light", dice=[9]
    )

    assert [len(rest["members"]) for rest in table.gm.view["rests"].values()] == [1]


def test_a_preview_changes_nothing_and_says_who_cannot_rest(table):
    start(table, "bo")
    before = table.seq

    preview = table.gm("rest.preview", characters=["zanna", "bo"], kind="short", site="sea")

    assert [each["ends_at"] for each in preview["members"]] == [8 * HOUR, 8 * HOUR]
    assert [bool(each["blocked"]) for each in preview["members"]] == [False, True]
    assert table.seq == before


@pytest.mark.parametrize(("wait", "warnings"), [(23 * HOUR, 1), (24 * HOUR, 0)])
def test_the_gm_is_warned_of_a_second_long_rest_within_a_day(table, wait, warnings):
    rest_through(table, "zanna", site="inn")
    table.gm("clock.advance", seconds=wait)

    preview = table.gm("rest.preview", characters=["zanna"], kind="long", site="inn")

    assert len(preview["members"][0]["warnings"]) == warnings


@pytest.mark.parametrize(
    ("code", "terms"),
    [
        ("rest.already_resting", {"characters": ["zanna", "bo"]}),
        ("character.unknown", {"characters": ["nobody"]}),
        ("command.bad_arguments", {"characters": []}),
        ("command.bad_arguments", {"characters": [str(n) for n in range(101)]}),
        ("command.bad_arguments", {"kind": "nap"}),
        ("rest.unknown_site", {"site": "moon"}),
        ("rest.unknown_weather", {"site": "camp", "weather": "frogs"}),
        ("rest.no_weather_here", {"weather": "heavy"}),
        ("rest.no_benefit_here", {"benefit": {"text": "Rum"}}),
        ("skill.unknown", {"site": "inn", "benefit": {"skill": "juggling", "skill_bonus": 1}}),
    ],
)
def test_a_rest_that_makes_no_sense_is_refused(table, code, terms):
    start(table, "bo")

    with table.refused(code):
        table.gm("rest.start", **{"characters": ["zanna"], "kind": "long", "site": "sea", **terms})


def test_a_player_asks_and_only_the_gm_starts(table):
    player, other = table.player("zanna_player"), table.player("bo_player")
    with table.refused("auth.gm_only"):
        player("rest.start", characters=["zanna"], kind="long", site="sea")

    player("rest.request", character="zanna", kind="long")
    assert table.gm.view["rest_requests"]["zanna"]["kind"] == "long"
    assert other.view["rest_requests"] == {}

    start(table, "zanna")
    assert table.gm.view["rest_requests"] == {}


def test_making_port_ends_a_sea_rest_that_has_lasted_an_inns_night(table):
    rest = start(table, "zanna")
    table.gm("clock.advance", seconds=3 * HOUR)
    assert table.gm("rest.move", rest=rest, site="inn")["ends_at"] == {"zanna": 8 * HOUR}

    table.gm("rest.move", rest=rest, site="sea")
    table.gm("clock.advance", seconds=DAY)
    table.gm("rest.move", rest=rest, site="inn")
    assert hp(table, "zanna") == 32


def test_making_port_takes_nothing_from_one_who_has_earned_a_short_rest_at_sea(table):
    rest = start(table, "zanna", "bo")
    table.gm("clock.advance", seconds=DAY)
    table.gm("rest.interrupt", rest=rest, characters=["bo"])

    with table.refused("rest.unfinished"):
        table.gm("rest.move", rest=rest, site="inn")

    table.gm("rest.finish", rest=rest, character="bo")
    table.gm("rest.move", rest=rest, site="inn")
    assert held(table, "bo") == {"slot1": 2, "slot2": 1, "slot3": 1}
    assert hp(table, "zanna") == 32


def test_a_rest_keeps_the_rules_that_it_began_under(table):
    rest = start(table, "zanna")
    table.gm("rules.load", toml="rests.sites.sea.long_hours = 48")
    rest_through(table, "bo")
    assert table.now == 2 * DAY

    table.gm("rest.advance", rest=rest, until="end")
    assert table.now == 7 * DAY


def test_a_deleted_actor_leaves_the_rest_and_the_others_go_on(table):
    rest = start(table, "zanna", "bo")
    started = table.seq
    table.gm("rest.plan", rest=rest, character="bo", task="cooking", bonus_die="1d4")

    table.gm("character.remove", character="bo")
    table.gm("rest.advance", rest=rest, until="end")

    assert (table.now, hp(table, "zanna")) == (7 * DAY, 32)
    with table.refused("history.overtaken"):
        table.gm("history.undo", seq=started, with_later=True)


def test_a_rest_that_can_no_longer_be_undone_names_who_was_taken_out_of_play(table):
    rest = rest_through(table, "zanna", "bo")
    table.gm("character.remove", character="bo")

    with table.refused("history.overtaken") as refusal:
        table.gm("history.undo", group=rest)

    assert "“Bo is taken out of play”" in in_english(refusal.value.text)


def test_a_latecomer_s_card_does_not_tell_of_hidden_company(table):
    table.add("spy", owners=[], hidden=True)
    table.add("cy")
    cy, rest = table.player("cy_player"), start(table, "spy")
    table.gm("rest.join", rest=rest, characters=["cy"])
    assert cy.outcomes[-1]["reports"][0]["text"]["key"] == "rest.started.long"
