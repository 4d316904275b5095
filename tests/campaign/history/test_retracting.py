"""An undo says all that it takes back, to everyone who heard of it."""

from companion.campaign.engine.formats.english import in_english
from tests.campaign.rests.party import WIZARD, rest_through, start
from tests.table import DAY


def lines(seat):
    """Every headline and detail of the last outcome."""
    reports = seat.outcomes[-1]["reports"]
    return [in_english(line) for each in reports for line in (each["text"], *each["details"])]


def test_each_player_is_told_of_their_own_character_s_loss(table):
    table.add("ann")
    table.add("bo")
    bo = table.player("bo_player")
    newcomers = [{"character": "ann", "honor": 11}, {"character": "bo", "honor": 14}]
    table.gm(
        "creation.bring_in", characters=[*newcomers, {"character": "ann", "extra": ["arcana"]}]
    )

    table.gm("history.undo", seq=table.seq)

    assert "Undone: Bo begins with Honor 14" in lines(bo)
    assert not any("Honor 11" in line for line in lines(bo))


def test_finishing_for_everyone_is_not_named_by_its_first_hit_die(table):
    table.add("ann", **WIZARD)
    table.add("bo", **WIZARD)
    table.gm("rest.finish_for", rest=rest_through(table, "ann", "bo", kind="short"))

    table.gm("history.undo", seq=table.seq)

    assert lines(table.gm) == [
        "Undone: The GM finishes the short rest for Ann, Bo",
        "Ann uses Arcane Recovery",
        "Ann finishes a short rest",
        "Bo uses Arcane Recovery",
        "Bo finishes a short rest",
    ]


def test_what_foundry_s_time_brought_about_is_undone_as_that_time(table):
    table.add("ann", **WIZARD)
    start(table, "ann", site="inn")
    table.gm("clock.observe", time=3 * DAY)

    table.gm("history.undo", seq=table.seq)

    assert lines(table.gm) == [
        "Undone: Time passes: 3 days, to Day 4, 00:00",
        "Ann finishes a long rest",
    ]


def test_undoing_a_whole_rest_asks_about_another_that_the_same_time_ended(table):
    table.add("ann", **WIZARD)
    table.add("bo", **WIZARD)
    rests = {"Bo": start(table, "ann", site="inn"), "Ann": start(table, "bo", site="inn")}
    table.gm("clock.advance", seconds=DAY)

    for other, rest in rests.items():
        with table.refused("history.has_dependents") as refusal:
            table.gm("history.undo", group=rest)
        assert f"{other} finishes a long rest" in in_english(refusal.value.text)


def test_a_jump_of_a_year_says_how_far_it_went(table):
    table.gm("clock.observe", time=730 * DAY)
    table.gm("clock.settle_jump", elapse=False)
    table.gm("clock.observe", time=365 * DAY)
    table.gm("clock.settle_jump", elapse=False)

    assert lines(table.gm)[0].endswith("which is 365 days back")


def test_a_player_s_search_does_not_match_the_words_of_an_undone_line(table):
    table.add("ann", languages=["common"])
    table.add("bo", languages=["common"])
    bo = table.player("bo_player")
    table.gm("language.speak", character="ann", language="common", text="I regret it")
    assert bo("history.list", words="regret")["outcomes"]

    table.gm("history.undo", seq=table.seq)

    assert bo("history.list", words="regret")["outcomes"] == []
    assert table.gm("history.list", words="regret")["outcomes"]


def test_an_undo_that_a_player_is_told_of_is_not_marked_as_the_gm_s_alone(table):
    table.add("ann")
    table.gm("language.give_aid", character="ann", kind="philologist", seconds=60)

    table.gm("history.undo", seq=table.seq)

    [line] = table.gm.outcomes[-1]["reports"]
    assert line["audience"]["users"] == ["ann_player"]
