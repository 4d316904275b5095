import pytest

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.formats.english import in_english
from companion.rules.organizations.ties import Tie
from tests.campaign.driving.road import at, token
from tests.campaign.organizations.guild import found
from tests.campaign.outbox import acquire, drain
from tests.campaign.rests.party import WIZARD, hp, start
from tests.campaign.vehicles.garage import CAR, TOOLS, build
from tests.table import DAY, HOUR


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


def test_undoing_many_outcomes_sorts_the_outbox_no_more_often_than_undoing_few(table, monkeypatch):
    acquire(table)
    table.real_time += HOUR  # so that no tab is handed the effects
    waiting, calls = outbox.waiting, []
    monkeypatch.setattr(outbox, "waiting", lambda state: calls.append(state) or waiting(state))

    def sortings(advances):
        for _ in range(advances):
            table.gm("clock.advance", seconds=1)
        calls.clear()
        table.gm("history.undo", seq=table.seq - advances + 1, with_later=True)
        assert (table.now, waiting(table.campaign.state)) == (0, [])
        return len(calls)

    assert sortings(20) == sortings(2)


def test_unrelated_changes_since_are_kept(table):
    start(table, "zanna")
    first = table.seq
    start(table, "bo")
    table.gm("check.roll", character="zanna", skill="stealth")
    table.add("zanna", **{**WIZARD, "hp": {"value": 4, "max": 32}})

    table.gm("history.undo", seq=first)

    assert [table.get(each)["resting"] for each in ("zanna", "bo")] == [False, True]
    assert hp(table, "zanna") == 4


def test_a_quoted_outcome_leaves_its_full_stop_to_the_warning(table):
    table.gm("language.award", character="bo", points=10)
    awarded = table.seq
    table.gm("language.invest", character="bo", language="orc", points=10)
    with table.refused("history.has_dependents") as refusal:
        table.gm("history.undo", seq=awarded)
    assert in_english(refusal.value.text).endswith(
        ": “Bo invests 10 in Orc: Fluent"
        " (Goblin becomes familiar (Beginner), Gnoll becomes familiar (Beginner))”."
    )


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
    said = [each["text"]["key"] for each in table.gm.outcomes[-1]["reports"]]
    assert said == ["history.undone_whole", "clock.set_back"]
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


def sent(table, command, /, **args):
    table.gm(command, **args)
    return table.seq


def rule(table, path, value):
    return sent(table, "rules.change", edits=[{"path": path.split("."), "value": value}])


def dependents(table, seq):
    """Their seqs, and the refusal that names them."""
    with table.refused("history.has_dependents") as refusal:
        table.gm("history.undo", seq=seq)
    return refusal.value.text.values["seqs"], in_english(refusal.value.text)


def told(seat):
    return [in_english(report["text"]) for report in seat.outcomes[-1]["reports"]]


def test_standing_membership_and_the_record_are_undone_apart(table):
    guild = table.gm("organization.create", charter={"name": "Guild"})
    created, tie = table.seq, {**guild, "character": "bo"}
    edited = sent(table, "organization.edit", **guild, charter={"name": "Guild", "goals": "Gold"})
    moved = sent(table, "organization.set_standing", **tie, standing=2, reason="A favour")
    joined = sent(table, "organization.set_member", **tie, member=True)
    assert dependents(table, created)[0] == [edited, moved, joined]

    table.gm("history.undo", seq=edited)
    table.gm("history.undo", seq=moved)
    [kept] = table.campaign.state.all(Tie).values()
    assert (kept.member, kept.history) == (True, ())

    table.gm("history.undo", seq=joined)
    assert table.campaign.state.all(Tie) == {}


def test_a_vehicles_damage_is_undone_without_its_cargo_or_name_but_a_refit_is_not(table):
    build(table)
    refitted = sent(table, "vehicle.refit", vehicle="car", **CAR | {"ac": 19})
    damaged = sent(table, "vehicle.damage", vehicle="car", amount=3, damage_type="fire")
    loaded = sent(table, "vehicle.load", vehicle="car", supply=5)
    table.gm("vehicle.refit", vehicle="car", **CAR | {"ac": 19, "name": "Wasp"})

    table.gm("history.undo", seq=damaged)

    car = table.gm("vehicle.get", vehicle="car")
    assert (car["name"], car["hp"]["value"], car["cargo"]["supply"]) == ("Wasp", CAR["hp"], 5)
    assert dependents(table, refitted)[0] == [loaded]


def test_xp_in_one_skill_is_undone_without_that_in_another(table):
    first = sent(table, "skill.award", character="bo", skill="arcana", xp=10)
    table.gm("skill.award", character="bo", skill="grip", xp=4)

    table.gm("history.undo", seq=first)

    skills = table.get("bo")["skills"]
    assert (skills["arcana"]["xp"], skills["grip"]["xp"]) == (0, 4)


def test_a_rule_is_undone_with_later_changes_to_that_rule_alone_and_they_are_named(table):
    player = table.player("bo_player")
    first = rule(table, "rests.penalty", -2)
    rule(table, "rests.sites.sea.long_hours", 48)
    again = rule(table, "rests.penalty", -1)

    seqs, refusal = dependents(table, first)
    assert seqs == [again]
    assert "from -2 to -1" in refusal

    table.gm("history.undo", seq=first, with_later=True)
    rests = table.campaign.state.rules.rests
    assert (rests.penalty, rests.sites["sea"].long_hours) == (-4, 48)
    assert "from -2 to -1" in told(table.gm)[-1]
    assert set(told(player)) == {"Undone: The house rules have changed"}


def test_a_rule_that_names_another_is_undone_with_it(table):
    family = sent(table, "language.define_family", family="avian", name="Avian")
    rule(table, "training.dc", 7)
    member = sent(table, "language.define", language="auran2", name="Wind", family="avian")
    rule(table, "rests.penalty", -1)

    assert dependents(table, family)[0] == [member]

    table.gm("history.undo", seq=family, with_later=True)
    rules = table.campaign.state.rules
    assert ("auran2" in rules.languages.known, rules.training.dc) == (False, 7)


def test_a_move_is_undone_only_with_the_later_moves_of_its_token(table):
    build(table)
    table.gm("vehicle.board", vehicle="car", character="bo", station="driver")
    contents = {"width": 6_000, "height": 6_000, "tokens": [token("car", 10, 10)]}
    table.gm("scene.show", scene="road", contents=contents)
    first, *later = [
        sent(table, "drive.move", vehicle="car", scene="road", path=[at(10, y)])
        for y in (14, 18, 22)
    ]

    seqs, refusal = dependents(table, first)
    assert seqs == later
    assert "“A vehicle moved on the map (Car)”, 2 times" in refusal

    player = table.player("bo_player")
    table.gm("history.undo", seq=first, with_later=True)
    assert told(table.gm)[-1] == "Undone: A vehicle moved on the map (Car), 2 times"
    assert player.outcomes == []


def test_an_hour_is_undone_after_days_that_passed_with_rests_off(table):
    start(table, "zanna", kind="short")
    off = rule(table, "subjects.rests", False)
    days = sent(table, "clock.advance", seconds=10 * DAY)
    assert dependents(table, off)[0] == [days]
    rule(table, "subjects.rests", True)
    hour = sent(table, "clock.advance", seconds=HOUR)

    table.gm("history.undo", seq=hour)
    assert table.now == 10 * DAY

    table.gm("history.undo", seq=off, with_later=True)
    assert (table.now, table.get("zanna")["resting"]) == (0, True)


def test_undoing_together_takes_nothing_that_came_after_the_question(table):
    table.gm("language.award", character="bo", points=5)
    awarded = table.seq
    table.gm("language.invest", character="bo", language="elvish", points=1)
    named = table.seq
    table.gm("language.invest", character="bo", language="giant", points=3)

    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=awarded, with_later=True, through=named)

    undone = table.gm("history.undo", seq=awarded, with_later=True, through=table.seq)["undone"]
    assert len(undone) == 3


def test_what_only_players_were_told_stays_in_their_history_as_undone(table):
    table.gm("language.define", language="wind", name="Wind")
    table.gm("history.undo", seq=(edited := table.seq))

    [seen] = table.player("bo_player")("history.get", seqs=[edited])["outcomes"]
    assert (seen["undone"], seen["reports"][0]["text"]["key"]) == (True, "rules.languages_changed")


def test_the_gms_edits_are_named_by_what_they_changed(table):
    guild = {"organization": found(table, "name", "goals")}
    created = table.seq - 1
    table.gm("organization.edit", **guild, charter={"leader": "Wick"})
    table.gm("organization.reveal", **guild, what=["goals"], revealed=False)
    table.gm("language.define", language="wind", name="Wind")
    defined = table.seq
    table.gm("language.remove", language="wind")

    for seq, words in ((created, "(Leader)"), (created, "(Hidden: Goals)"), (defined, "removed")):
        with table.refused("history.has_dependents") as refusal:
            table.gm("history.undo", seq=seq)
        assert words in in_english(refusal.value.text)
