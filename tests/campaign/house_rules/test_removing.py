"""Whatever is in play when its rule is taken away is kept, and breaks nothing."""

import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.campaign.engine.entities.house_rules import default_ruleset
from companion.rules.refusal import Refusal
from tests.campaign.moves import MOVES, PARTY
from tests.campaign.organizations.guild import found, known
from tests.campaign.outbox import acquire
from tests.campaign.queries import QUERIES
from tests.campaign.test_undo_property import game, sheets
from tests.campaign.vehicles.garage import build, look
from tests.table import DAY, HOUR, Table

DEFAULTS = default_ruleset()


def without(table, keys, *kept):
    return [f"{table}.{key} = false" for key in keys if key not in kept]


BARE = "\n".join(
    [
        *without("skills", DEFAULTS.skills, "history"),
        *without("honor.uses", DEFAULTS.honor.uses),
        *without("rests.sites", DEFAULTS.rests.sites, "inn"),
        *without("rests.camping.weather", DEFAULTS.rests.camping.weather),
        *without("languages.known", DEFAULTS.languages.known),
        *without("languages.families", DEFAULTS.languages.families),
        *without("vehicles.armor", DEFAULTS.vehicles.armor),
        *without("vehicles.malfunctions", DEFAULTS.vehicles.malfunctions, "superficial"),
        *without("catalogue.vehicles", DEFAULTS.catalogue.vehicles),
        *without("catalogue.weapons", DEFAULTS.catalogue.weapons),
        *(f"vehicles.sizes.{size}.heavy_equipment = false" for size in ("large", "huge")),
        *(f'rests.tasks.{task}.skill = "history"' for task in DEFAULTS.rests.tasks),
        *(f'{field} = "history"' for field in ("driving.skill", "rests.camping.skill")),
        *(f'languages.{field}_with = "history"' for field in ("convey", "gist")),
        'vehicles.gunnery_skill = "history"',
        'vehicles.rest_site_afloat = "inn"',
        'organizations.standings = ["Foe", "Stranger", "Friend"]',
        'mastery.levels = [{name="A",xp=1,adds=1}, {name="B",xp=2,adds=1}, {name="C",xp=3,adds=2}]',
    ]
)

ADDITIONS = """
skills.fishing = { name = "Fishing", ability = "wis" }
rests.sites.cave = { name = "Cave", short_hours = 1, long_hours = 12, has_weather = true }
rests.camping.weather.ash = { name = "Ash", dc = 5 }
languages.families.deep = "Deep"
languages.known.drow = { name = "Drow", family = "deep" }
vehicles.armor.bone = { name = "Bone", reduction = 3, cover = "half" }
organizations.highest_grade = 12
"""


@pytest.mark.parametrize("way", ["loaded", "restored by undo"])
@settings(max_examples=6)
@given(data=st.data())
def test_any_game_goes_on_under_the_barest_rules(way, data):
    names = sorted(name for name in MOVES if not name.startswith(("rules.", "clock.")))
    with tempfile.TemporaryDirectory() as folder, Table(Path(folder)) as table:
        acquire(table)
        table.player("ann_player")
        for character in PARTY:
            table.add(character, **data.draw(sheets))
        if way == "restored by undo":
            table.gm("rules.load", toml=BARE)
            table.gm("rules.load", toml="")
        enriched, prepared = table.seq, []
        for name in data.draw(st.lists(st.sampled_from(names), min_size=4, max_size=8)):
            with suppress(Refusal):
                prepared.append((name, args := MOVES[name](table, data.draw)))
                if data.draw(st.booleans()):
                    table.gm(name, **args)
        before = game(table)

        if way == "loaded":
            assert table.gm("rules.preview_load", toml=BARE)["mistakes"] == []
            table.gm("rules.load", toml=BARE)
        else:  # a move that edits the rules, such as adding a language, must be undone with them
            undone = table.gm("history.undo", seq=enriched, with_later=True)["undone"]
            before = before if undone == [enriched] else game(table)

        assert list(table.campaign.state.rules.skills) == ["history"]
        assert game(table) | {"house_rules": None} == before | {"house_rules": None}
        table.restart()
        for name, ask in QUERIES.items():
            with suppress(Refusal):
                table.gm(name, **ask(table, data.draw))
        for name, args in prepared:
            with suppress(Refusal):
                table.gm(name, **args)
        table.gm("clock.advance", seconds=9 * DAY)
        table.check_views()


def test_what_was_played_under_undone_rules_is_kept_and_can_be_shown(table):
    ann = table.player("ann_player")
    table.add("ann"), table.add("bo")
    table.gm("rules.load", toml=ADDITIONS)
    added = table.seq
    table.gm("skill.award", character="ann", skill="fishing", xp=35)
    table.gm("training.plan", character="bo", skill="fishing", keep_on=True)
    table.gm("language.set", character="ann", language="drow", rank="fluent")
    build(table, armor="bone")
    guild = found(table, "name", "base", base={"kind": "Guildhouse", "name": "Hall", "grade": 12})
    table.gm("organization.set_member", organization=guild, character="ann", member=True)
    table.gm("rest.start", characters=["ann"], kind="long", site="cave", weather="ash", dice=[20])

    assert table.gm("history.undo", seq=added) == {"undone": [added]}
    table.restart()

    assert "fishing" not in table.get("ann")["skills"]
    assert table.get("ann")["languages"]["drow"]["rank"] == "fluent"
    assert look(table)["armor"] is None
    assert known(ann)[0]["charter"]["base"]["grade"] == 12
    [rest] = ann.view["rests"].values()
    assert (rest["site_name"], rest["ends_at"]) == ("Cave", 12 * HOUR)
    table.gm("clock.advance", seconds=3 * DAY)
    assert ann.view["rests"] == {}
    assert "Cave" in ann("history.export", format="csv")["text"]

    table.gm("rules.load", toml=ADDITIONS)
    assert table.get("ann")["skills"]["fishing"] == {"xp": 35, "level": 2}


def test_a_removed_skill_comes_back_with_its_experience(table):
    table.add("ann")
    table.gm("skill.award", character="ann", skill="grip", xp=35)

    table.gm("rules.load", toml="skills.grip = false")
    assert "grip" not in table.get("ann")["skills"]
    table.gm("rules.load", toml="")

    assert table.get("ann")["skills"]["grip"] == {"xp": 35, "level": 2}


def test_a_rest_outlives_its_site_and_its_skills(table):
    table.add("ann", abilities={"wis": 16})
    rest = table.gm("rest.start", characters=["ann"], kind="long", site="sea")["rest"]

    table.gm("rules.load", toml=BARE)

    cooked = table.gm("rest.task", rest=rest, character="ann", task="cooking", dice=[19])
    assert cooked == {"success": True, "ends_at": {"ann": 5 * DAY}}  # 19 + 3 − 4 makes the DC
