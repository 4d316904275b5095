import pytest

from companion.campaign.languages import studying
from companion.rules.languages.study import Study
from tests.campaign.languages.party import add, held, words_of
from tests.campaign.outbox import acquire, drain
from tests.table import DAY, HOUR

STORED_BY_NAME = Study(id="ann", points=1, fee=10, tutor="Bo", day_ends_at=DAY)


def wait(table, seconds):
    table.gm("clock.advance", seconds=seconds)


def begun(table):
    return table.gm.view["languages"]["ann"]["study"]["begun"]


@pytest.mark.parametrize(("intelligence", "days"), [(8, 27), (10, 25), (20, 15), (36, 1)])
def test_a_point_takes_its_days_and_its_fee(table, intelligence, days):
    ann = add(table, "ann", abilities={"int": intelligence}, gold=100)
    acquire(table)
    ann("language.study")
    assert begun(table)["ends_at"] == days * DAY
    wait(table, days * DAY - 1)
    assert (held(table, "ann"), begun(table)["ends_at"]) == (0, days * DAY)
    wait(table, 365 * DAY)
    assert (held(table, "ann"), begun(table)) == (1, None)
    assert table.sheet("ann")["gold"] == 100 - days * 2.5
    assert sum(change.get("copper", 0) for change in drain(table)) == -days * 250


def test_study_stops_with_the_money_and_goes_on_where_it_stopped(table):
    ann = add(table, "ann", gold=26.07)
    ann("language.study")
    wait(table, 100 * DAY)
    assert (begun(table)["days"], begun(table)["stopped"]) == (10, "no_money")
    assert table.sheet("ann")["gold"] == 1.07
    with table.refused("language.cannot_pay"):
        ann("language.resume_study")

    acquire(table)
    drain(table)
    table.add("ann", gold=37.5)
    ann("language.resume_study")
    wait(table, 15 * DAY)
    assert (held(table, "ann"), table.sheet("ann")["gold"]) == (1, 0)


def test_a_day_that_cannot_be_paid_for_does_not_count(table):
    add(table, "ann", gold=10)("language.study")
    table.add("ann", gold=1)
    wait(table, DAY)
    assert (begun(table)["days"], table.sheet("ann")["gold"]) == (0, 1)


def test_a_pause_costs_nothing_loses_nothing_and_outlives_a_restart(table):
    ann = add(table, "ann", gold=200)
    ann("language.study", points=2)
    wait(table, 24 * DAY + 20 * HOUR)
    table.gm("language.pause_study", character="ann")
    wait(table, 50 * DAY)
    table.restart()
    assert table.sheet("ann")["gold"] == 140
    ann("language.resume_study")
    wait(table, 4 * HOUR)
    assert held(table, "ann") == 1
    wait(table, 25 * DAY)
    assert (held(table, "ann"), table.sheet("ann")["gold"]) == (2, 75)


def test_days_lived_again_are_not_studied_again(table):
    ann = add(table, "ann", gold=100)
    table.gm("clock.observe", time=20 * DAY)
    table.gm("clock.observe", time=0)
    ann("language.study")
    table.gm("clock.observe", time=22 * DAY)
    assert begun(table)["days"] == 2


def test_a_fluent_ally_teaches_at_the_fee_that_the_gm_allows(table):
    add(table, "ann", gold=3)
    add(table, "bo", "orc")
    with table.refused("language.ally_not_fluent"):
        table.gm("language.study", character="ann", ally={"character": "bo", "language": "goblin"})
    table.gm(
        "language.study", character="ann", ally={"character": "bo", "language": "orc", "fee": 10}
    )
    wait(table, 25 * DAY)
    assert (held(table, "ann"), table.sheet("ann")["gold"]) == (1, 0.5)
    assert table.sheet("bo")["gold"] == 2.5


def test_study_stops_when_the_ally_is_gone(table):
    ann = add(table, "ann", gold=3)
    add(table, "bo", "orc")
    ally = {"character": "bo", "language": "orc", "fee": 10}
    table.gm("language.study", character="ann", ally=ally)
    wait(table, 2 * DAY)
    table.gm("character.remove", character="bo")
    wait(table, 25 * DAY)
    assert (begun(table)["days"], table.sheet("ann")["gold"]) == (2, 2.8)
    with table.refused("language.tutor_gone"):
        ann("language.resume_study")


def test_a_student_who_leaves_play_holds_up_nothing(table):
    add(table, "ann", gold=100)("language.study")
    table.gm("language.give_aid", character="ann", kind="philologist", seconds=HOUR)
    table.gm("character.remove", character="ann")
    wait(table, 30 * DAY)
    assert table.now == 30 * DAY
    table.check_views()


@pytest.mark.parametrize(("other_name", "earned"), [("Cy", 0.3), ("Bo", 0)])
def test_an_ally_whom_0_1_0_only_named_is_paid_unless_two_have_the_name(
    table, monkeypatch, other_name, earned
):
    add(table, "ann", gold=3)
    add(table, "bo", "orc")
    add(table, "cy", "orc", name=other_name)
    with monkeypatch.context() as old_release:
        old_release.setattr(studying, "_run", lambda tx, _: tx.put(STORED_BY_NAME))
        table.gm("language.study", character="ann")
    table.restart()
    wait(table, 3 * DAY)
    gold = [table.sheet(each)["gold"] for each in ("ann", "bo", "cy")]
    assert gold == [2.7, earned, 0]


def test_a_tutor_goes_by_the_name_that_they_have_now(table):
    add(table, "ann")
    add(table, "bo", "orc")
    table.gm("language.study", character="ann", ally={"character": "bo", "language": "orc"})
    add(table, "bo", "orc", name="Bo the Bold")
    assert begun(table)["tutor"] == "Bo the Bold"


def test_new_terms_keep_the_hours_of_the_day_that_has_begun(table):
    ann = add(table, "ann", gold=200)
    ann("language.study")
    wait(table, 20 * HOUR)
    ann("language.study", points=2)
    assert begun(table)["ends_at"] == 50 * DAY


def test_study_stops_when_the_ally_is_no_longer_fluent(table):
    ann = add(table, "ann", gold=3)
    add(table, "bo")
    table.gm("language.set", character="bo", language="orc", rank="fluent")
    ruled = table.seq
    ally = {"character": "bo", "language": "orc", "fee": 10}
    table.gm("language.study", character="ann", ally=ally)
    wait(table, 2 * DAY)
    table.gm("history.undo", seq=ruled)
    wait(table, 25 * DAY)
    assert (begun(table)["days"], table.sheet("ann")["gold"]) == (2, 2.8)
    with table.refused("language.tutor_gone"):
        ann("language.resume_study")


def test_a_free_study_is_called_free(table):
    add(table, "ann")
    add(table, "bo", "orc")
    table.gm("language.study", character="ann", ally={"character": "bo", "language": "orc"})
    latest = table.gm("history.list")["outcomes"][0]
    assert [words_of(report["text"]) for report in latest["reports"]] == [
        "Ann begins to study: 25 days for a point, with no fee.",
        "Bo takes on a pupil, with no fee.",
    ]


def test_a_change_of_terms_is_not_called_a_beginning(table):
    add(table, "ann", gold=100)("language.study")
    add(table, "bo", "orc")
    table.gm("language.study", character="ann", ally={"character": "bo", "language": "orc"})
    told = table.gm("history.list")["outcomes"][0]["reports"][0]
    assert words_of(told["text"]) == "Ann studies on new terms: 25 days for a point, with no fee."


def test_a_student_who_dies_is_not_said_to_have_paused(table):
    add(table, "ann", gold=100)("language.study")
    table.add("ann", gold=100, dead=True)
    wait(table, DAY)
    told = table.gm("history.list")["outcomes"][0]["reports"][-1]
    assert words_of(told["text"]) == "Ann’s study stops: they have died."


@pytest.mark.parametrize("hidden", [True, False])
def test_a_tutor_who_leaves_play_is_as_much_of_a_secret_as_before(table, hidden):
    add(table, "ann")
    table.add("spy", owners=[], hidden=hidden, languages=["orc"])
    table.gm("language.study", character="ann", ally={"character": "spy", "language": "orc"})
    table.gm("character.remove", character="spy")
    pupils = table.player("ann_player").view["languages"]["ann"]["study"]["begun"]
    assert begun(table)["ally"]["character"] == "spy"
    assert pupils["ally"] == (None if hidden else begun(table)["ally"])


def test_a_tutor_goes_on_teaching_a_language_that_has_left_the_rules(table):
    add(table, "ann", gold=1)
    add(table, "bo")
    table.gm("language.define", language="elder", name="Старший")
    table.gm("language.set", character="bo", language="elder", rank="fluent")
    table.gm("language.study", character="ann", ally={"character": "bo", "language": "elder"})
    table.gm("language.remove", language="elder")
    ally = begun(table)["ally"]
    assert ally["language"] in table.gm.view["languages"]["bo"]["rows"]
    assert table.gm("language.study", character="ann", ally=ally | {"fee": 2})["fee"] == 2


@pytest.mark.parametrize(
    ("who", "why"), [("bo", "refusal.language.tutor_gone"), ("ann", "refusal.character.dead")]
)
def test_a_study_that_cannot_go_on_says_so_before_the_clock_moves(table, who, why):
    add(table, "ann")
    add(table, "bo", "orc")
    table.gm("language.study", character="ann", ally={"character": "bo", "language": "orc"})
    table.add(who, dead=True)
    for _ in range(2):
        study = table.player("ann_player").view["languages"]["ann"]["study"]
        assert (study["begun"]["stopped"], study["begun"]["ends_at"]) == ("paused", None)
        assert study["blocked"]["key"] == why
        wait(table, HOUR)


def test_a_hired_tutor_costs_what_the_rules_say_now(table):
    ann = add(table, "ann", gold=100)
    ann("language.study")
    wait(table, DAY)
    table.gm("rules.load", toml="languages.study.fee = 900")
    study = table.gm.view["languages"]["ann"]["study"]
    assert words_of(study["fee"]) == words_of(study["hired_fee"]) == "9 gp"
    wait(table, DAY)
    assert table.sheet("ann")["gold"] == 100 - 2.5 - 9


def test_days_already_done_never_pass_the_days_shown(table):
    ann = add(table, "ann", gold=100)
    ann("language.study")
    wait(table, 20 * DAY)
    assert (begun(table)["days"], begun(table)["days_needed"]) == (20, 25)
    table.add("ann", abilities={"int": 20}, gold=50)  # a point now takes 15 days
    assert (begun(table)["days"], begun(table)["days_needed"]) == (20, 21)
    wait(table, DAY)
    assert held(table, "ann") == 1


@pytest.mark.parametrize(
    ("at_first", "at_last", "to_players"),
    [(True, True, "Someone"), (True, False, "Stranger"), (False, False, "Stranger")],
)
def test_a_tutor_who_leaves_play_keeps_their_last_names(table, at_first, at_last, to_players):
    add(table, "ann")
    spy = {"owners": [], "token_name": "Stranger", "languages": ["orc"]}
    table.add("spy", hidden=at_first, **spy)
    table.gm("language.study", character="ann", ally={"character": "spy", "language": "orc"})
    table.add("spy", hidden=at_last, **spy)
    table.gm("character.remove", character="spy")
    table.restart()
    pupils = table.player("ann_player").view["languages"]["ann"]["study"]["begun"]
    assert (begun(table)["tutor"], pupils["tutor"]) == ("Spy", to_players)


def test_fees_that_foundry_s_clock_takes_have_a_line_to_undo(table):
    add(table, "ann", gold=100)("language.study")
    table.gm("clock.observe", time=4 * DAY)

    passed, paid = (words_of(each["text"]) for each in table.gm.outcomes[-1]["reports"])

    assert passed.startswith("Time passes: 4 days")
    assert paid == "Ann pays 10 gp to a tutor."


def test_an_ally_is_told_when_a_hired_tutor_takes_over(table):
    add(table, "ann", gold=100)
    add(table, "bo", "orc")
    ally = {"character": "bo", "language": "orc", "fee": 100}
    table.gm("language.study", character="ann", ally=ally)

    table.gm("language.study", character="ann", ally=None)

    [told] = table.player("bo_player").outcomes[-1]["reports"]
    assert words_of(told["text"]) == "Bo’s pupil goes on with another tutor."


def test_an_ally_s_player_is_told_of_the_pay_and_the_end(table):
    add(table, "ann", gold=3)
    add(table, "bo", "orc")
    ally = {"character": "bo", "language": "orc", "fee": 4}
    table.gm("language.study", character="ann", ally=ally)
    bo = table.player("bo_player")

    table.gm("clock.advance", seconds=25 * DAY)

    said = [words_of(each["text"]) for each in bo.outcomes[-1]["reports"]]
    assert {"Bo’s pupil has stopped studying.", "Bo is paid 1 gp for tutoring."} <= set(said)
