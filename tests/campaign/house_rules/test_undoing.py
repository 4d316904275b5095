"""An undo of house rules has no preview, so it says what it does."""

from companion.campaign.engine.formats.english import in_english
from companion.rules.skills import Experience
from tests.table import DAY

FISHING = 'skills.fishing = { name = "Fishing", ability = "wis" }'


def consequences_of_undoing(table, seq):
    table.gm("history.undo", seq=seq, with_later=True)
    reports = table.gm.outcomes[-1]["reports"]
    told = (each for each in reports if each["text"]["key"] == "rules.undo_does")
    return " ".join(in_english(line) for each in told for line in each["details"])


def test_it_does_not_call_kept_what_the_same_undo_takes_away(table):
    table.add("ann")
    table.gm("rules.load", toml=f"{FISHING}\nsubjects.languages = false")
    added = table.seq
    table.gm("training.provide", characters=["ann"], downtime=True)
    table.gm("training.plan", character="ann", skill="fishing")
    table.gm("clock.advance", seconds=20 * DAY)
    assert table.campaign.state.get(Experience, "ann").xp["fishing"]

    assert "Fishing goes out of play" not in consequences_of_undoing(table, added)


def test_it_warns_of_a_rest_that_will_not_end(table):
    table.add("ann")
    table.gm("rules.load", toml="subjects.rests = false")
    table.gm("rules.load", toml="")
    switched_on = table.seq
    table.gm("rest.start", characters=["ann"], kind="long", site="sea")

    assert "does not end until rests are switched on" in consequences_of_undoing(table, switched_on)


def test_a_language_with_points_but_no_rank_goes_out_of_play(table):
    table.add("ann")
    table.gm("language.define", language="sylph", name="Sylph", unfamiliar=True)
    added = table.seq
    table.gm("language.award", character="ann", points=1)
    table.gm("language.invest", character="ann", language="sylph", points=1)

    assert "Ann: Sylph goes out of play" in consequences_of_undoing(table, added)
