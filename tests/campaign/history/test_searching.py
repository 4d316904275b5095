import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.campaign.history.searching import TOPICS
from companion.store import postings
from tests.campaign.outbox import acquire
from tests.campaign.rests.party import WIZARD, start
from tests.table import DAY, HOUR, Table


@pytest.fixture(autouse=True)
def _party(table):
    table.add("zanna", **WIZARD)
    table.add("bo", **WIZARD)


def found(seat, **search):
    return [outcome["seq"] for outcome in seat("history.list", **search)["outcomes"]]


def roll(table, character, skill="stealth", **more):
    table.gm("check.roll", character=character, skill=skill, **more)
    return table.seq


def test_by_character_subject_day_and_words(table):
    sneak = roll(table, "zanna")
    start(table, "bo")
    begun = table.seq
    table.gm("clock.advance", seconds=7 * DAY)
    week = table.seq
    lore = roll(table, "bo", "arcana", justification="The Café's RUNES")

    assert found(table.gm, character="zanna") == [sneak]
    assert found(table.gm, character="bo") == [lore, week, begun]
    assert found(table.gm, subject="rests") == [week, begun]
    assert found(table.gm, subject="table") == [week]
    assert found(table.gm, day=1) == [begun, sneak]
    assert found(table.gm, day=8, subject="skills") == [lore]
    assert found(table.gm, words="runes, cafe") == [lore]
    assert found(table.gm, words="Long rest") == [week, begun]
    assert found(table.gm, words="stealth", character="bo") == []
    assert found(table.gm, words="?!") == []
    with table.refused("history.too_many_words"):
        found(table.gm, words="a b c d e f g")


def test_a_character_is_found_under_the_name_that_they_had_at_the_time(table):
    def rename(character, name):
        table.gm(
            "character.sync", character=character, sheet=table.sheet(character) | {"name": name}
        )

    def rest(character):
        start(table, character)
        begun = table.seq
        table.gm("clock.advance", seconds=7 * DAY)
        return [table.seq, begun]

    as_bo = rest("bo")
    rename("bo", "Bo the Bold")
    as_the_bold = rest("bo")
    rename("zanna", "Bo")
    namesakes = rest("zanna")

    for seat in (table.gm, table.player("zanna_player")):
        assert found(seat, character="bo") == [*as_the_bold, *as_bo]
        assert found(seat, character="zanna") == namesakes


def test_a_player_finds_nothing_by_a_name_that_was_the_gms_secret(table):
    spy = {"name": "Bo", "token_name": "Stranger", "abilities": {}}
    table.gm("character.sync", character="spy", sheet=spy)
    start(table, "bo")
    table.add("spy")

    assert found(table.player("zanna_player"), character="spy") == []


def test_whatever_can_be_undone_is_in_the_log_of_some_subject():
    """That log is where a screen has its Undo buttons."""
    topics = {name.partition(".")[0] for name, each in COMMANDS.items() if each.undoable}
    assert topics <= set().union(*TOPICS.values())


def test_a_day_runs_from_the_calendars_own_midnight(table):
    acquire(table)
    table.gm("clock.observe", time=0, calendar={"day_seconds": 10 * HOUR, "midnight": 1_800})
    before = roll(table, "zanna")
    table.gm("clock.observe", time=1_800)
    after = roll(table, "zanna")

    assert (found(table.gm, day=0), found(table.gm, day=1)) == ([before], [after])


def test_by_the_date_of_the_worlds_calendar(table):
    acquire(table)
    months = [{"name": "Thaw", "days": 5}, {"name": "Frost", "days": 5}]
    table.gm("clock.observe", time=0, calendar={"years": {"months": months, "zero": 1490}})
    roll(table, "zanna")
    table.gm("clock.advance", seconds=16 * DAY)
    later = roll(table, "zanna")

    assert found(table.gm, subject="skills", date={"day": 2, "month": 2, "year": 1491}) == [later]
    for day, month in ((6, 1), (1, 3)):
        with table.refused("history.no_such_date"):
            found(table.gm, date={"day": day, "month": month, "year": 1491})


def test_a_player_finds_nothing_by_what_is_hidden_from_them(table):
    table.add("orc", languages=["orc"])
    table.gm("character.sync", character="spy", sheet={"name": "Bo", "abilities": {}})
    bo, seen = table.player("bo_player"), roll(table, "bo")
    for _ in range(3):
        roll(table, "zanna", "deception", visibility="gm")
    table.gm("language.speak", character="orc", language="orc", text="Ambush tomorrow")

    assert found(table.player("orc_player"), words="ambush") == [table.seq]
    for search in ({"words": "ambush"}, {"words": "deception"}, {"character": "zanna"}):
        assert found(table.gm, **search)
        assert bo("history.list", limit=1, **search) == {"outcomes": [], "older": None}
    assert found(bo, character="spy") == []
    assert bo("history.list", subject="skills", limit=1)["older"] is None
    assert found(bo, subject="skills") == [seen]


rolls = st.tuples(
    st.sampled_from(["ann", "bo"]), st.sampled_from(["arcana", "nature"]), st.booleans()
)


@settings(max_examples=4)
@given(st.lists(rolls | st.none(), min_size=45, max_size=60), st.integers(1, 7))
def test_pages_hold_every_match_once_across_blocks_and_restarts(tmp_path_factory, plays, limit):
    with pytest.MonkeyPatch.context() as patch, Table(tmp_path_factory.mktemp("log")) as table:
        patch.setattr(postings, "BLOCK", 3)
        table.add("ann")
        table.add("bo")
        played = {}
        for play in plays:
            if play is None:
                table.restart()
            else:
                played[roll(table, *play[:2], visibility="gm" if play[2] else "public")] = play

        for seat in (table.gm, table.player("ann_player")):
            listed, older = [], table.seq + 1
            while older:
                page = seat(
                    "history.list", character="ann", words="arcana", before=older, limit=limit
                )
                listed, older = listed + [each["seq"] for each in page["outcomes"]], page["older"]
            wanted = [("ann", "arcana", False), ("ann", "arcana", seat.user.is_gm)]
            assert listed == [seq for seq in reversed(played) if played[seq] in wanted]


def test_a_dawns_recharge_is_found_under_rests(table):
    wand = {"key": "wand", "kind": "item", "recharge": "dawn", "value": 0, "max": 3}
    table.add("cy", pools=[wand])
    table.gm("clock.advance", seconds=DAY)

    assert found(table.gm, subject="rests") == [table.seq]


def test_a_line_is_found_by_its_speaker_under_any_name_but_a_disguise_holds(table):
    table.add("ann", languages=["common"])
    line = {"character": "ann", "language": "common", "text": "Hello"}
    table.gm("language.speak", **line)
    own = table.seq
    table.gm("language.speak", **line, alias="A voice")
    disguised = table.seq
    table.add("ann", name="Anna", languages=["common"])

    assert found(table.gm, character="ann") == [disguised, own]
    assert found(table.player("bo_player"), character="ann") == [own]
    assert "GM only" not in table.gm("history.export", format="csv", character="ann")["text"]


@pytest.mark.parametrize("removed", [False, True])
def test_a_namesakes_own_doings_are_not_found(table, removed):
    table.add("twin", name="Bo", languages=["common"])
    own = roll(table, "bo")
    twins = roll(table, "twin")
    table.gm("history.undo", seq=twins)
    table.gm("language.speak", character="twin", language="common", text="Hi", audience=["zanna"])
    table.gm("language.speak", character="twin", language="common", text="Hello")
    heard = table.seq
    if removed:
        table.gm("character.remove", character="twin")

    assert found(table.gm, character="bo") == [heard, own]  # a GM is told who heard a line
    assert found(table.player("zanna_player"), character="bo") == [own]
