import base64
import tomllib

import pytest

from companion.campaign.engine.formats.english import in_english, strings
from companion.rules.shape import ruleset_shape
from tests.table import HOUR

CAVE = {"name": "Cave", "short_hours": 2, "long_hours": 12}


def edits(**values):
    return [{"path": path.split("__"), "value": value} for path, value in values.items()]


def preview(table, **values):
    answer = table.gm("rules.preview_change", edits=edits(**values))
    answer["mistakes"] = [each["in_full"] for each in answer["mistakes"]]
    return {part: [in_english(line) for line in lines] for part, lines in answer.items()}


def exported(table):
    return tomllib.loads(table.gm("rules.export")["toml"])


def test_every_field_has_a_label_and_help():
    """Add what is missing to the module's strings."""
    said = (
        text
        for shape in ruleset_shape().family()
        for text in (shape.label, shape.help, *shape.options.values())
    )
    assert sorted({t.key for t in said if not strings().get(f"COMPANION.{t.key}")}) == []


def test_only_differences_are_kept_and_they_survive_a_round_trip(table):
    table.gm("rules.change", edits=edits(rests__penalty=-2, training__dc=15, skills__grip=None))
    table.gm("rules.change", edits=edits(vehicles__sizes__huge__heavy_equipment=None))
    assert exported(table) == {
        "skills": {"grip": False},
        "rests": {"penalty": -2},
        "vehicles": {"sizes": {"huge": {"heavy_equipment": False}}},
    }
    levels = table.gm("rules.get")["rules"]["mastery"]["levels"][:4]
    table.gm("rules.change", edits=edits(mastery__levels=levels, rests__sites__cave=CAVE))
    rules, toml = table.gm("rules.get")["rules"], table.gm("rules.export")["toml"]

    table.gm("rules.load", toml="")
    assert exported(table) == {}
    table.gm("rules.load", toml=toml)
    table.restart()

    assert table.gm("rules.get")["rules"] == rules


def test_a_row_is_known_by_what_it_is_and_not_by_its_place(table):
    rules = table.gm("rules.get")["rules"]
    *lower, general, skilled, absolute = rules["mastery"]["levels"]
    _, *harder = rules["languages"]["speech"]["difficulty"]

    def said(*levels):
        lines = preview(table, mastery__levels=[*lower, *levels])["changes"]
        return [line.removeprefix("Mastery → Levels → ") for line in lines]

    assert said(skilled, absolute | {"xp": 200}) == [
        "General Mastery: removed",
        "Absolute Mastery → XP needed: from 210 to 200",
    ]
    assert said(general, general | {"name": "Adept", "xp": 120}, skilled, absolute) == [
        "Adept: added"
    ]
    assert said(general | {"name": "Adept"}, skilled, absolute) == [
        "General Mastery → Name: from General Mastery to Adept"
    ]
    assert said(skilled | {"name": "Adept"}, absolute) == [
        "General Mastery: removed",
        "Skilled Mastery → Name: from Skilled Mastery to Adept",
    ]
    [line] = preview(table, languages__speech__difficulty=harder)["changes"]
    assert line.endswith("Difficulty of other words → 1: removed")


def test_an_added_site_has_its_own_length(table):
    table.add("ann")
    table.gm("rules.change", edits=edits(rests__sites__cave=CAVE))

    rest = table.gm("rest.start", characters=["ann"], kind="long", site="cave")

    assert rest["ends_at"] == {"ann": 12 * HOUR}


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        ({"training__periods": 13}, "training.periods must be a whole number from 1 to 12"),
        ({"training__periods": None}, "training.periods must be a whole number from 1 to 12"),
        ({"subjects__honor": "no"}, "subjects.honor must be true or false, without quotation"),
        ({"rests__penalti": -1}, "rests.penalti is not a rule; did you mean penalty?"),
        ({"rests__sites__inn__long_hours": 0}, "rests.sites.inn.long_hours must be more than 0"),
        ({"skills__grip__ability": "luck"}, "skills.grip.ability must be one of: str, dex, con"),
        ({"skills__Fishing": {"name": "Fishing"}}, "skills.Fishing must be written in small"),
        ({"skills__cooking": None}, "rests.tasks.cooking.skill must be one of: acrobatics"),
        ({"rests__sites__sea": None}, "vehicles.rest_site_afloat must be one of: camp, inn"),
        ({"vehicles__sizes__huge": None}, "vehicles.sizes.huge must be a table"),
        ({"skills__arcana__name": "x" * 201}, "skills.arcana.name may have at most 200 characters"),
        ({"languages__known__orc__family": "x"}, "languages will not do: the family of Orc is"),
        ({"languages__trade_dice": "lots"}, "languages.trade_dice will not do: write it as dice"),
        ({"languages__known__orc__family": 3}, "languages.known.orc.family must be written in"),
    ],
)
def test_a_mistake_names_the_field_and_its_form_and_changes_nothing(table, edit, said):
    assert preview(table, **edit)["mistakes"][0].startswith(said)
    with table.refused("rules.mistaken"):
        table.gm("rules.change", edits=edits(rests__penalty=-1, **edit))


def test_a_preview_says_what_would_become_of_characters(table):
    table.add("ann", skills={"stealth": 1}, abilities={"str": 16, "hon": 18}, proficiency_bonus=2)
    table.gm("skill.award", character="ann", skill="grip", xp=10)
    table.gm("rest.start", characters=["ann"], kind="long", site="sea")
    seq = table.seq

    answer = preview(
        table,
        skills__stealth__ability="str",
        skills__grip=None,
        honor__highest=15,
        rests__penalty=-1,
    )

    assert answer["changes"] == [
        "Honor → Highest Honor: from 20 to 15",
        "List of skills → Grip: removed",
        "List of skills → Stealth → Ability: from Dexterity to Strength",
        "Rests → Penalty while resting: from -4 to -1",
    ]
    assert answer["consequences"] == [
        "The rest under way (At sea) keeps the rules that it began with.",
        "Ann keeps an Honor of 18, outside the new range, until you correct it.",
        "Ann: Grip goes out of play. "
        "It is kept, and returns if you add it back under its first name, "
        "or switch its subject on again.",
        "Ann: Stealth goes from +2 (Proficiency) to +5 (Proficiency)",
    ]
    assert table.seq == seq


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_is_read_with_or_without_a_byte_order_mark(table, encoding):
    toml = '[rests.sites.inn]\r\nname = "L’auberge du Cygne doré"\r\n'

    table.gm("rules.load", content=base64.b64encode(toml.encode(encoding)).decode())

    assert exported(table) == tomllib.loads(toml)


def test_a_file_in_another_encoding_is_refused(table):
    with table.refused("rules.not_text"):
        table.gm("rules.load", content=base64.b64encode("# doré".encode("cp1252")).decode())


def test_a_large_file_fits(table):
    figures = 'size = "huge"\nterrain = "air"\nac = 9\nhp = 9\nspeed = 9\ncrew = 1'
    toml = "".join(
        f'[catalogue.vehicles.v{n}]\nname = "V{n}"\n{figures}\nnotes = "{"A fine ship. " * 30}"\n'
        for n in range(1_000)
    )

    table.gm("rules.load", toml=toml)

    assert len(toml) > 500_000
    assert len(exported(table)["catalogue"]["vehicles"]) == 1_000


def test_a_preview_uses_the_names_that_the_gm_knows(table):
    table.add("spy", owners=[], hidden=True, skills={"grip": 1})
    skill = {"name": "Верховая езда", "ability": "dex"}

    answer = preview(
        table,
        skills__u1=skill,
        skills__grip=None,
        driving__skill="u1",
        catalogue__vehicles__rowboat__capacity__passengers=4,
    )

    assert {
        "Driving skill → Skill for driving: from Driving to Верховая езда",
        "Vehicle catalogue → Models → Rowboat → Capacity → Passengers: from 3 to 4",
    } <= set(answer["changes"])
    assert answer["consequences"][0].startswith("Spy: Grip")


def test_a_weapon_s_long_range_may_not_be_below_its_range(table):
    [mistake] = preview(table, catalogue__weapons__ballista__range=401)["mistakes"]
    assert mistake.startswith("catalogue.weapons.ballista.long_range must be 401 or more")
    assert preview(table, catalogue__weapons__ballista__range=400)["mistakes"] == []


def test_removing_a_site_names_the_places_that_lose_it(table):
    table.gm("rules.change", edits=edits(rests__sites__cave=CAVE))
    table.gm("place.save", name="Smugglers’ Hole", site="cave")
    assert preview(table, rests__sites__cave=None)["consequences"] == [
        "Smugglers’ Hole loses its site. Choose another under Places."
    ]
