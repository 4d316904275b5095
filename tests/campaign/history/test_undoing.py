import pytest

from tests.campaign.outbox import acquire, drain
from tests.campaign.rests.party import WIZARD, hp, start
from tests.campaign.vehicles.garage import TOOLS, build
from tests.table import DAY


@pytest.fixture(autouse=True)
def _party(table):
    table.add("zanna", **WIZARD)
    table.add("bo", **WIZARD)


def test_a_rests_completion_is_undone_with_the_advance_that_caused_it(table):
    acquire(table)
    start(table, "zanna")
    table.gm("clock.advance", seconds=7 * DAY)
    advance = table.seq
    drain(table)

    table.gm("history.undo", seq=advance)

    assert (table.now, hp(table, "zanna"), table.get("zanna")["resting"]) == (0, 9, True)
    assert {"kind": "time", "previous": 7 * DAY, "to": 0} in drain(table)


def test_unrelated_changes_since_are_kept(table):
    start(table, "zanna")
    first = table.seq
    start(table, "bo")
    table.gm("check.roll", character="zanna", skill="stealth")
    table.add("zanna", **{**WIZARD, "hp": {"value": 4, "max": 32}})

    table.gm("history.undo", seq=first)

    assert [table.get(each)["resting"] for each in ("zanna", "bo")] == [False, True]
    assert hp(table, "zanna") == 4


def test_outcomes_that_depend_on_it_are_named_and_can_be_undone_with_it(table):
    rest, first = start(table, "zanna", kind="short"), table.seq
    table.gm("rest.advance", rest=rest, until="end")
    table.gm("rest.finish_for", rest=rest)

    with table.refused("history.has_dependents") as refusal:
        table.gm("history.undo", seq=first)
    assert refusal.value.text.values["seqs"] == [first + 1, first + 2]

    table.gm("history.undo", seq=first, with_later=True)
    assert (table.now, hp(table, "zanna"), table.gm.view["rests"]) == (0, 9, {})


@pytest.mark.parametrize(
    "begin",
    [
        lambda table: start(table, "zanna"),
        lambda table: table.gm("language.study", character="cy"),
        lambda table: table.gm("training.plan", character="cy", skill="cooking"),
        lambda table: table.gm("vehicle.patch", character="cy", vehicle="car"),
        lambda table: table.gm(
            "language.give_aid", character="cy", kind="fey_tongue", bonus=2, seconds=60
        ),
    ],
    ids=["rest", "study", "plan", "patch", "aid"],
)
def test_time_is_not_taken_back_from_under_what_began_later(table, begin):
    table.add("cy", gold=100, **TOOLS)
    build(table, hp_now=1)
    table.gm("clock.advance", seconds=DAY)
    advance = table.seq
    begin(table)
    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=advance)

    table.gm("history.undo", seq=advance + 1)
    table.gm("history.undo", seq=advance)

    assert table.now == 0


def test_an_outcome_is_undone_once_by_a_gm_and_the_log_says_so(table):
    start(table, "zanna")
    seq = table.seq
    with table.refused("auth.gm_only"):
        table.player("zanna_player")("history.undo", seq=seq)

    table.gm("history.undo", seq=seq)

    undo, undone = table.gm("history.list")["outcomes"]
    assert (undo["undoes"], undone["undone"]) == ([seq], True)
    for code, target in [("already_undone", seq), ("not_undoable", seq + 1), ("unknown", 99)]:
        with table.refused(f"history.{code}"):
            table.gm("history.undo", seq=target)


def test_a_whole_rest_is_undone_in_one_step_and_what_is_unrelated_is_kept(table):
    acquire(table)
    rest = start(table, "zanna", "bo", kind="short")
    table.gm("rest.advance", rest=rest, until="end")
    table.gm("rest.spend_hit_die", rest=rest, character="zanna", faces=6)
    table.gm("skill.award", character="bo", skill="arcana", xp=10)
    table.gm("rest.finish_for", rest=rest)
    drain(table)

    table.gm("history.undo", group=rest)

    assert (table.now, hp(table, "zanna"), hp(table, "bo")) == (0, 9, 9)
    assert table.gm.view["rests"] == {}
    assert table.get("bo")["skills"]["arcana"]["xp"] == 10
    assert len(table.gm.outcomes[-1]["reports"]) == 1
    for code, args in [
        ("already_undone", {"group": rest}),
        ("unknown_group", {"group": "nowhere"}),
        ("seq_or_group", {}),
        ("seq_or_group", {"seq": 3, "group": rest}),
    ]:
        with table.refused(f"history.{code}"):
            table.gm("history.undo", **args)


def test_a_rest_that_a_later_one_followed_is_undone_only_with_it(table):
    first = start(table, "zanna")
    table.gm("rest.plan", rest=first, character="zanna", task="cooking", bonus_die="1d4")
    table.gm("rest.advance", rest=first, until="end")
    start(table, "bo")
    second = table.seq

    with table.refused("history.has_dependents") as refusal:
        table.gm("history.undo", group=first)
    assert refusal.value.text.values["seqs"] == [second]

    table.gm("history.undo", group=first, with_later=True)
    assert (table.now, hp(table, "zanna"), table.gm.view["rests"]) == (0, 9, {})
