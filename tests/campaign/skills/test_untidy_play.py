"""Skills, when the rules, the party or the GM's mind change halfway."""

from companion.campaign.engine.entities.upgrades import read_stored
from companion.campaign.engine.formats.english import in_english
from companion.rules.sheet import Sheet
from companion.rules.sheet_change import SheetChange
from companion.rules.text import Text
from companion.rules.training import DAYS_KEPT, TrainingDay, TrainingDays
from tests.campaign.outbox import acquire, drain
from tests.campaign.skills.test_creation import DICE, SCORES
from tests.table import DAY

EFFECT = {"skills": {"arcana": 1}, "stored_skills": {"arcana": 0}}


def told(seat):
    return [report["text"]["key"] for report in seat.outcomes[-1]["reports"]]


def test_one_answer_to_a_request_is_undone_without_the_others(table):
    for name in ("Actor.ann", "Actor.bo"):
        table.add(name)
    asked = table.gm("check.request", characters=["Actor.ann", "Actor.bo"], skill="grip")
    table.gm("check.answer", **asked, character="Actor.ann")
    first = table.seq
    table.gm("check.answer", **asked, character="Actor.bo")

    table.gm("history.undo", seq=first)

    answers = table.gm.view["check_requests"][asked["request"]]["answers"]
    assert [each["rolled"] for each in answers] == [False, True]


def test_a_reopened_request_does_not_list_a_removed_character(table):
    table.add("ann")
    table.add("bo")
    asked = table.gm("check.request", characters=["ann", "bo"], skill="grip")
    table.gm("check.dismiss", **asked)
    closed = table.seq
    table.gm("character.remove", character="bo")

    table.gm("history.undo", seq=closed)

    answers = table.gm.view["check_requests"][asked["request"]]["answers"]
    assert [each["character"] for each in answers] == ["ann"]


def test_rolled_scores_are_undone_without_the_skills_chosen_since(table):
    table.add("ann", classes={"fighter": 1})
    table.gm("creation.roll", character="ann", dice=DICE)
    rolled = table.seq
    table.gm("creation.choose_skills", character="ann", extra=["grip", "cooking"])

    table.gm("history.undo", seq=rolled)

    steps = table.gm.view["creation"]["ann"]
    assert (steps["scores"]["totals"], steps["skills"]) == ([], None)


def test_the_player_chooses_the_extra_skill_that_the_gm_left_blank(table):
    table.add("ann", classes={"fighter": 5})
    ann = table.player("ann_player")

    table.gm("creation.bring_in", characters=[{"character": "ann", "extra": ["grip"]}])

    assert ann.view["creation"]["ann"]["skills"]["extra"] == 1
    ann("creation.choose_skills", character="ann", extra=["cooking"])
    assert set(table.sheet("ann")["skills"]) == {"grip", "cooking"}


def test_a_grant_above_an_effect_takes_hold(table):
    table.add("ann", **EFFECT)
    table.gm("skill.grant", character="ann", skill="arcana", multiplier=2)
    assert table.sheet("ann")["skills"] == {"arcana": 2}


def test_a_grant_cannot_take_away_what_an_effect_gives(table):
    table.add("ann", **EFFECT)
    with table.refused("skill.from_an_effect"):
        table.gm("skill.grant", character="ann", skill="arcana", multiplier=0)


def test_a_player_is_told_when_a_plan_runs_out(table):
    table.add("ann")
    ann = table.player("ann_player")
    ann("training.plan", character="ann", skill="grip")
    table.gm("clock.advance", seconds=89 * DAY)
    assert "training.plan_ended" not in told(ann)
    table.gm("clock.advance", seconds=DAY)
    assert "training.plan_ended" in told(ann)


def test_a_player_keeps_the_helper_that_the_gm_put_in_their_plan(table):
    table.add("ann")
    table.add("spy", owners=[], token_name="Cook", skills={"cooking": 1, "grip": 1})
    ann, course = table.player("ann_player"), {"character": "ann", "helper": "spy"}
    table.gm("training.plan", **course, skill="cooking")

    ann("skill.preview", **course, skill="cooking")
    ann("training.plan", **course, skill="cooking", periods=1)

    assert ann.view["training"]["ann"]["allies"] == {"spy": "Cook"}
    with table.refused("character.unknown"):
        ann("training.plan", **course, skill="grip")
    table.add("spy", owners=[], hidden=True, skills={"cooking": 1})
    assert ann.view["training"]["ann"]["allies"] == {}
    with table.refused("character.unknown"):
        ann("skill.preview", **course, skill="cooking")


def test_the_training_that_a_plan_gave_is_undone_with_it(table):
    table.add("ann", bonuses=[{"formula": "20"}])
    table.gm("training.plan", character="ann", skill="grip")
    planned = table.seq
    table.gm("clock.advance", seconds=DAY)

    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=planned)


def test_a_plan_that_ends_with_a_rest_is_named_when_the_rest_is_undone(table):
    table.add("ann")
    rest = table.gm("rest.start", characters=["ann"], kind="long", site="sea")["rest"]
    table.gm("training.plan", character="ann", skill="grip")

    with table.refused("history.has_dependents"):
        table.gm("history.undo", group=rest)


def test_a_rolled_honor_is_told_as_the_rules_limit_it(table):
    table.gm("rules.load", toml="honor.highest = 15")
    table.add("ann", classes={"fighter": 1})
    table.gm("creation.roll", character="ann", dice=[6] * 28)

    table.gm("creation.assign", character="ann", scores=dict.fromkeys(SCORES, 18))

    assert table.gm.outcomes[-1]["reports"][0]["details"][-1]["values"]["score"] == 15


def test_training_depends_on_the_conditions_that_set_its_rate(table):
    table.add("ann")
    table.gm("training.provide", characters=["ann"], materials=True)
    materials = table.seq
    tutor = {"name": "Hale", "skill": "grip", "level": 5}
    table.gm("training.provide", characters=["ann"], tutor=tutor)
    hired = table.seq
    table.gm("skill.train", character="ann", skill="grip")

    table.gm("history.undo", seq=materials)
    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=hired)


def test_a_change_of_conditions_or_of_a_grant_says_what_it_was(table):
    def details(command, **args):
        table.gm(command, **args)
        return [in_english(Text(**each)) for each in ann.outcomes[-1]["reports"][0]["details"]]

    table.add("ann")
    ann, provide = (
        table.player("ann_player"),
        {"command": "training.provide", "characters": ["ann"]},
    )
    tutor = {"name": "Hale", "skill": "grip", "level": 5}

    assert details(**provide, materials=True) == ["Training materials"]
    given = table.seq
    assert details(**provide, materials=False, tutor=tutor) == [
        "Training materials: removed",
        "Hale teaches Grip (Skilled Mastery)",
    ]
    assert details(**provide, tutor=None) == ["No NPC trainer"]
    assert details("skill.grant", character="ann", skill="grip", multiplier=2) == ["Expertise"]
    with table.refused("history.has_dependents") as refusal:
        table.gm("history.undo", seq=given)
    assert "Hale teaches Grip" in in_english(refusal.value.text)


def test_a_player_is_told_that_their_edit_of_honor_was_turned_down(table):
    table.add("ann", abilities={"hon": 12})
    ann = table.player("ann_player")
    table.add("ann", abilities={"hon": 18})

    table.gm("honor.restore_sheet", character="ann")

    assert ann.outcomes
    assert told(ann) == ["honor.restored"]


def test_the_dead_are_not_asked_for_a_check_and_roll_none(table):
    table.add("ann")
    table.add("bo", dead=True)

    asked = table.gm("check.request", characters=["ann", "bo"], skill="grip")
    table.add("ann", dead=True)

    [answer] = table.gm.view["check_requests"][asked["request"]]["answers"]
    assert (answer["name"], answer["blocked"]["key"]) == ("Ann", "refusal.character.dead")
    with table.refused("character.dead"):
        table.gm("check.request", characters=["bo"], skill="grip")
    with table.refused("character.dead"):
        table.gm("check.roll", character="bo", skill="grip")


def test_only_the_gm_is_told_of_a_hidden_trainer(table):
    def details(seat):
        reports = seat.outcomes[-1]["reports"]
        return [in_english(Text(**each)) for report in reports for each in report["details"]]

    table.add("ann")
    table.add("spy", owners=[], hidden=True)
    table.gm("skill.award", character="spy", skill="grip", xp=100)
    ann = table.player("ann_player")

    table.gm("skill.train", character="ann", skill="grip", trainer="spy")

    assert details(ann) == []
    assert details(table.gm) == ["5 XP for a success, taught by Spy"]


def test_a_grant_is_undone_only_with_later_grants_of_the_same_skill(table):
    table.add("ann")
    table.gm("creation.choose_skills", character="ann", extra=["grip", "cooking"])
    chosen = table.seq
    table.gm("skill.grant", character="ann", skill="arcana", multiplier=1)
    first = table.seq
    table.gm("skill.grant", character="ann", skill="arcana", multiplier=2)
    table.gm("skill.grant", character="ann", skill="grip", multiplier=2)

    for seq in (chosen, first):
        with table.refused("history.has_dependents"):
            table.gm("history.undo", seq=seq)
    table.gm("history.undo", seq=first, with_later=True)

    assert table.sheet("ann")["skills"] == {"grip": 2, "cooking": 1}


def test_putting_honor_back_on_a_sheet_is_undone_only_with_later_changes_to_it(table):
    table.add("ann", abilities={"hon": 12})
    table.add("ann", abilities={"hon": 18})
    table.gm("honor.restore_sheet", character="ann")
    restored = table.seq
    table.gm("honor.set", character="ann", score=15, reason="A slip")

    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=restored)


def test_opening_creation_is_undone_only_with_the_steps_that_needed_it(table):
    table.add("ann", classes={"fighter": 5})
    ann = table.player("ann_player")
    ann("creation.choose_skills", character="ann", extra=["grip", "cooking"])
    chosen = table.seq
    table.gm("creation.open", character="ann")
    opened = table.seq
    ann("creation.roll", character="ann")
    rolled = table.seq

    table.gm("history.undo", seq=chosen)

    with table.refused("history.has_dependents") as refusal:
        table.gm("history.undo", seq=opened)
    assert refusal.value.text.values["seqs"] == [rolled]


def test_the_pupil_who_has_outgrown_a_trainer_is_named(table):
    table.add("ann")
    table.add("bo")
    table.gm("skill.award", character="bo", skill="grip", xp=100)
    tutor = {"name": "Hale", "skill": "grip", "level": 4}

    with table.refused("training.trainer_outgrown") as refusal:
        table.gm("training.provide", characters=["ann", "bo"], tutor=tutor)

    assert "Hale has nothing left to teach Bo" in in_english(refusal.value.text)


def test_honor_can_be_rolled_once_the_correction_that_took_its_total_is_undone(table):
    table.add("ann")
    table.gm("creation.roll", character="ann", dice=DICE)
    table.gm("honor.set", character="ann", score=15, reason="Meant for Bo")
    slip = table.seq
    six = {ability: score for ability, score in SCORES.items() if ability != "hon"}
    table.gm("creation.assign", character="ann", scores=six)

    table.gm("history.undo", seq=slip)

    assert table.gm("creation.roll_honor", character="ann", dice=[4, 4, 4, 1]) == {"honor": 12}


def trained(table, skill):
    table.gm("skill.train", character="ann", skill=skill, dice=[15])
    return table.seq


def used_today(table):
    return table.gm("skill.outlook", character="ann")["periods_used"]


def test_a_period_is_undone_without_a_later_days_period_in_another_skill(table):
    table.add("ann")
    first = trained(table, "grip")
    table.gm("clock.advance", seconds=DAY)
    night = table.seq
    trained(table, "cooking")

    assert table.gm("history.undo", seq=first)["undone"] == [first]
    assert used_today(table) == 1

    table.gm("history.undo", seq=night, with_later=True)
    assert used_today(table) == 0


def test_a_period_is_undone_with_a_later_one_of_the_same_day(table):
    table.add("ann")
    table.gm("rules.load", toml="training.periods = 2")
    first, second = trained(table, "grip"), trained(table, "cooking")

    assert table.gm("history.undo", seq=first, with_later=True)["undone"] == [second, first]
    assert used_today(table) == 0


def test_an_earlier_day_is_still_used_once_a_later_one_is_undone(table):
    table.add("ann")
    trained(table, "grip")
    table.gm("training.plan", character="ann", skill="cooking")
    table.gm("clock.advance", seconds=50 * DAY)
    assert used_today(table) == 1

    table.gm("history.undo", seq=table.seq)

    assert (table.now, used_today(table)) == (0, 1)


def test_only_the_latest_days_of_training_are_kept(table):
    table.add("ann")
    for _ in range(DAYS_KEPT + 2):
        table.gm("clock.advance", seconds=DAY)
        trained(table, "grip")

    assert len(table.campaign.state.get(TrainingDays, "ann").days) == DAYS_KEPT
    assert used_today(table) == 1


def test_a_day_of_training_that_the_first_release_stored_is_still_used():
    stored = read_stored(TrainingDays, '{"id": "ann", "at": 60, "periods": 2}')

    assert stored.last == TrainingDay(at=60, periods=2)


def test_a_player_saving_a_plan_keeps_the_allies_who_are_hidden_from_them(table):
    table.add("ann")
    table.add("spy", owners=[], hidden=True)
    table.gm("skill.award", character="spy", skill="grip", xp=150)
    course = {"skill": "grip", "helper": "spy", "help": "two_checks", "trainer": "spy"}
    table.gm("training.plan", character="ann", **course)
    ann = table.player("ann_player")

    ann("training.plan", character="ann", skill="grip")
    assert table.gm.view["training"]["ann"]["plan"]["course"] == course

    ann("training.plan", character="ann", skill="cooking")
    assert table.gm.view["training"]["ann"]["allies"] == {}


def test_undo_leaves_a_proficiency_that_was_put_back_by_hand(table):
    table.add("ann", skills={"history": 1})
    acquire(table)
    table.gm("skill.grant", character="ann", skill="history", multiplier=0)
    granted = table.seq
    drain(table)
    table.add("ann", skills={"history": 1})

    table.gm("history.undo", seq=granted)

    assert table.sheet("ann")["skills"] == {"history": 1}


def test_undo_keeps_an_increase_that_happens_to_give_an_old_score():
    sheet = Sheet(name="Ann", hp={"value": 1, "max": 1}, abilities={"str": 10, "dex": 10})
    assigned = SheetChange(character="ann", abilities={"str": -2, "dex": 2}).chosen_on(sheet)
    raised = sheet.but(abilities={"str": 10, "dex": 13})

    assert assigned.inverse().short_of(raised, assigned).abilities == {"str": 2, "dex": -2}
    assert assigned.inverse().short_of(sheet, assigned).empty


def test_the_gm_is_told_that_a_player_s_blind_roll_is_undone(table):
    table.add("ann")
    table.player("ann_player")("check.roll", character="ann", skill="insight", visibility="blind")

    table.gm("history.undo", seq=table.seq)

    assert [each["text"]["key"] for each in table.gm.outcomes[-1]["reports"]] == ["history.undone"]
