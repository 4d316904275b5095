"""Whatever is in play when its rule is taken away is kept, and breaks nothing."""

import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.campaign.engine.rulebook import default_ruleset
from companion.rules.refusal import Refusal
from tests.campaign.moves import MOVES, PARTY
from tests.campaign.outbox import acquire
from tests.campaign.test_undo_property import game, sheets
from tests.table import DAY, Table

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


@settings(max_examples=10)
@given(data=st.data())
def test_any_game_goes_on_under_the_barest_rules(data):
    names = sorted(name for name in MOVES if not name.startswith(("rules.", "clock.")))
    with tempfile.TemporaryDirectory() as folder, Table(Path(folder)) as table:
        acquire(table)
        table.player("ann_player")
        for character in PARTY:
            table.add(character, **data.draw(sheets))
        prepared = []
        for name in data.draw(st.lists(st.sampled_from(names), min_size=4, max_size=8)):
            with suppress(Refusal):
                prepared.append((name, MOVES[name](table, data.draw)))
        before = game(table)

        assert table.gm("rules.preview_load", toml=BARE)["mistakes"] == []
        table.gm("rules.load", toml=BARE)

        assert game(table) | {"house_rules": None} == before | {"house_rules": None}
        for name, args in prepared:
            with suppress(Refusal):
                table.gm(name, **args)
        table.gm("clock.advance", seconds=9 * DAY)
        table.check_views()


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
