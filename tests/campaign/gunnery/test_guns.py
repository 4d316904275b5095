"""Weapons on the map and in combat."""

import pytest

from companion.campaign.engine.formats.english import in_english
from companion.rules.text import Text
from tests.campaign.driving.road import ENTERED_DICE, fight, show, token
from tests.campaign.outbox import acquire, drain
from tests.campaign.vehicles.garage import GUN, build, look, seat

CANNON = {**GUN, "name": "Cannon", "range": 50, "long_range": 100, "shots": 1, "hands": 2}
AT = {"vehicle": "car", "scene": "road"}
ANN = {**AT, "character": "ann", "weapon": 0}
OGRE = token("ogre", 10, 14, ac=15)


@pytest.fixture
def ann(table):
    """Ann adds 5 with Gunnery. Bo drives, and five hands can serve two of the three cannons."""
    acquire(table)
    table.gm("rules.load", toml=ENTERED_DICE)
    build(table, crew=6, weapons=[CANNON] * 3, has_actor=True)
    build(table, "foe", ac=15, hp=200, damage_threshold=8, armor="light")
    table.gm("vehicle.arrange", vehicle="car", hands=5)
    sheet = {"abilities": {"str": 16}, "skills": {"gunnery": 1}, "hp": {"value": 9, "max": 9}}
    seat(table, "ann", "crew", **sheet)
    seat(table, "bo", "driver")
    return table.player("ann_player")


def combat(number=1, acting="ann"):
    return fight(number, acting) | {"combatants": ["ann", "bo", "ogre"]}


def said(user):
    reports = user.outcomes[-1]["reports"]
    return [in_english(Text(**line)) for r in reports for line in (r["text"], *r["details"])]


def aim(user, **args):
    return user("vehicle.aim", **AT, **{"character": "ann", "token": "ogre", **args})


def test_a_creature_is_named_and_wounded_but_its_ac_is_not_on_the_card(table, ann):
    show(table, OGRE | {"temp_hp": 3})
    assert ann("vehicle.fire", **ANN, token="ogre", dice=[10, 6, 4])["hit"]
    assert said(ann)[:2] == ["Ann attacks Ogre with the Cannon 1 of Car", "Range 20 ft."]
    assert ann.outcomes[-1]["reports"][0]["rolls"][0]["dc"] is None
    assert [(each["creature"], each["hp"], each["temp_hp"]) for each in drain(table)] == [
        ("ogre", -7, -3)
    ]


@pytest.mark.parametrize(
    ("body", "lost"),
    [
        ({"defenses": ["immune"]}, 11),
        ({"other_defenses": {"piercing": {"defenses": ["resistant"]}}}, 5),
    ],
)
def test_a_creatures_defenses_are_those_against_the_weapons_damage(table, ann, body, lost):
    show(table, OGRE | body)
    ann("vehicle.fire", **ANN, token="ogre", dice=[10, 6, 5])
    assert [each["hp"] for each in drain(table)] == [-lost]


@pytest.mark.parametrize(
    ("defense", "dice", "lost"),
    [
        ("resistant", [6, 6, 6, 3], 9),
        ("resistant", [6, 6, 3, 2], 0),
        ("vulnerable", [2, 2, 1, 1], 8),
    ],
)
def test_a_ships_resistances_count_between_its_armor_and_threshold(table, ann, defense, dice, lost):
    """Its armor stops 2, and its threshold is 8."""
    hull = {"name": "Foe", "hp": 200, "max_hp": 200, f"{defense}_to": ["piercing"]}
    table.gm("vehicle.sync", vehicle="foe", hull=hull)
    show(table, token("foe", 10, 14))
    ann("vehicle.fire", **ANN, token="foe", dice=[20, *dice])
    assert look(table, "foe")["hp"]["value"] == 200 - lost


@pytest.mark.parametrize(
    ("target", "car", "feet"),
    [
        (token("ogre", 10, 11), {}, 5),
        (token("ogre", 14, 20), {}, 50),
        (token("ogre", 10, 20, width=3, height=3), {"width": 5, "height": 5}, 35),
        (token("ogre", 20, 10), {"height": 9}, 50),
        (token("ogre", 20, 10), {"height": 9, "rotation": 90}, 30),
        (token("ogre", 10, 11, elevation=60), {}, 60),
    ],
)
def test_range_is_between_the_nearest_spaces(table, ann, target, car, feet):
    show(table, target, car=car)
    assert aim(ann)["feet"] == feet


@pytest.mark.parametrize(
    ("row", "ac", "mode", "chance"),
    [
        (20, 15, None, 0.55),
        (21, 15, None, 0.55**2),
        (30, 15, "advantage", 0.55),
        (20, 15, "advantage", 1 - 0.45**2),
        (20, 2, None, 0.95),
        (20, 40, None, 0.05),
        (31, 15, None, None),
    ],
)
def test_the_odds_are_exact_and_long_range_is_disadvantage(table, ann, row, ac, mode, chance):
    show(table, token("ogre", 10, row, ac=ac))
    assert aim(table.gm, mode=mode)["weapons"][0]["chance"] == pytest.approx(chance)


def test_a_player_has_the_odds_only_against_an_ac_that_they_can_read(table, ann):
    def told(target):
        weapon = aim(ann, token=target)["weapons"][0]
        return weapon["bonus"], weapon["chance"]

    show(table, OGRE, token("foe", 12, 10))
    assert (told("ogre"), told("foe")) == ((5, None), (5, pytest.approx(0.55)))
    table.gm("vehicle.arrange", vehicle="foe", hidden=True)
    assert told("foe") == (5, None)


def test_a_long_shot_keeps_the_lower_die(table, ann):
    show(table, token("ogre", 10, 21, ac=15))
    assert ann("vehicle.fire", **ANN, token="ogre", dice=[20, 9])["hit"] is False


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"token": None}, "gun.no_target"),
        ({"token": "gone"}, "gun.unseen_target"),
        ({"token": "lurker"}, "gun.unseen_target"),
        ({"token": "far"}, "gun.out_of_range"),
        ({"token": None, "target": "foe"}, "gun.out_of_range"),
        ({"token": "car"}, "vehicle.own_target"),
        ({"scene": None}, "gun.needs_scene"),
        ({"waive": True}, "gun.only_gm_waives"),
        ({"character": None}, "gun.not_your_hands"),
    ],
)
def test_a_bad_shot_is_refused_and_spends_nothing(table, ann, change, code):
    others = [token("lurker", 9, 9, hidden=True), token("far", 10, 31), token("foe", 31, 10)]
    show(table, OGRE, *others, combat=combat())
    with table.refused(code):
        ann("vehicle.fire", **ANN | {"token": "ogre"} | change)
    ann("vehicle.fire", **ANN, token="ogre")


def test_a_weapon_is_fired_or_reloaded_once_a_round_on_the_gunners_turn(table, ann):
    show(table, OGRE, combat=combat(1, "ogre"))
    with table.refused("gun.not_their_turn"):
        ann("vehicle.fire", **ANN, token="ogre")
    show(table, OGRE, combat=combat(1))
    ann("vehicle.fire", **ANN, token="ogre")
    assert aim(ann)["weapons"][0]["reload_blocked"]["key"] == "refusal.gun.once_a_round"
    with table.refused("gun.once_a_round"):
        ann("vehicle.reload", **ANN)
    show(table, OGRE, combat=combat(2, "bo"))
    with table.refused("gun.not_their_turn"):
        ann("vehicle.reload", **ANN)
    show(table, OGRE, combat=combat(2))
    ann("vehicle.reload", **ANN)
    with table.refused("gun.once_a_round"):
        ann("vehicle.fire", **ANN, token="ogre")


def test_nobody_serves_a_weapon_at_0_hp_unless_the_gm_waives_it_all(table, ann):
    table.add("ann", hp={"value": 0, "max": 9})
    show(table, token("ogre", 10, 50, ac=5))
    with table.refused("gun.gunner_down"):
        ann("vehicle.fire", **ANN, token="ogre")
    show(table, token("ogre", 10, 50, ac=5), combat=combat(1, "ogre"))
    assert table.gm("vehicle.fire", **ANN, token="ogre", waive=True, dice=[10, 1, 1])["hit"]
    table.gm("vehicle.reload", **ANN, waive=True)
    with table.refused("gun.gunner_down"):
        table.gm("vehicle.fire", **ANN, token="ogre")


def test_hands_fire_on_the_drivers_turn_and_serve_one_weapon_each(table, ann):
    bo, foe = table.player("bo_player"), token("foe", 10, 14)
    show(table, foe, combat=combat(1, "ann"))
    with table.refused("gun.not_drivers_turn"):
        bo("vehicle.broadside", **AT, token="foe", weapons=[0, 1])
    show(table, foe, combat=combat(1, "bo"))
    with table.refused("gun.too_few_hands"):
        bo("vehicle.broadside", **AT, token="foe", weapons=[0, 1, 2])
    bo("vehicle.broadside", **AT, token="foe", weapons=[0, 1])
    with table.refused("gun.too_few_hands"):
        bo("vehicle.fire", **AT, token="foe", weapon=2)
    show(table, foe, combat=combat(2, "bo"))
    with table.refused("vehicle.not_loaded"):
        bo("vehicle.broadside", **AT, token="foe", weapons=[2, 1])
    bo("vehicle.reload_several", **AT, weapons=[0, 1])
    assert [each["loaded"] for each in look(table)["magazines"]] == [1, 1, 1]


def test_a_broadside_is_one_outcome_whose_hits_each_face_armor_and_threshold(table, ann):
    """The hands add 2. Armor stops 2 of each hit, and then 7 is below the threshold."""
    show(table, token("foe", 10, 14), combat=combat(1, "bo"))
    before = table.seq
    table.gm("vehicle.broadside", **AT, token="foe", weapons=[0, 2], dice=[13, 5, 4, 13, 5, 5])
    assert (table.seq, look(table, "foe")["hp"]["value"]) == (before + 1, 192)
    assert said(ann)[:3] == ["Car fires a broadside at Foe", "Range 20 ft.", "Hits: 2 of 2"]

    table.gm("history.undo", seq=table.seq)
    assert look(table, "foe")["hp"]["value"] == 200
    table.gm("vehicle.broadside", **AT, token="foe", weapons=[0, 2], dice=[12, 12])


def test_a_shot_at_something_hidden_is_not_told_to_players(table, ann):
    show(table, token("foe", 10, 14, hidden=True))
    heard = len(ann.outcomes)
    table.gm("vehicle.fire", **ANN, token="foe", dice=[19, 6, 6])
    assert said(table.gm)[0] == "Ann attacks Foe with the Cannon 1 of Car"
    assert not [each for each in ann.outcomes[heard:] if each["reports"]]


def test_a_player_cannot_choose_an_invisible_vehicle_from_the_list(table, ann):
    show(table, token("foe", 10, 50, hidden=True))
    with table.refused("gun.unseen_target"):
        ann("vehicle.fire", **ANN, target="foe")


def test_a_player_is_told_only_of_their_wound_from_a_hidden_vehicle(table, ann):
    table.add("cy")
    cy = table.player("cy_player")
    table.gm("vehicle.arrange", vehicle="car", hidden=True)
    show(table, token("cy", 10, 14))
    table.gm("vehicle.fire", **ANN, token="cy", dice=[19, 3, 4])
    assert said(cy) == ["Cy takes 7 damage"]


def test_seating_and_reloading_are_not_for_chat(table, ann):
    table.add("cy")
    table.gm("vehicle.fire", vehicle="car", weapon=0, waive=True)
    onlooker = table.player("dee_player")
    heard = len(onlooker.outcomes)
    table.gm("vehicle.reload", vehicle="car", weapon=0)
    table.gm("vehicle.board", vehicle="car", character="cy", station="passenger")
    assert said(ann) == ["Cy boards Car as a passenger"]
    assert not [each for each in onlooker.outcomes[heard:] if each["reports"]]


def test_a_secret_vehicle_in_plain_sight_is_shot_at_under_its_tokens_name(table, ann):
    table.gm("vehicle.arrange", vehicle="foe", hidden=True)
    show(table, token("foe", 10, 14) | {"name": "A dark sail"})
    heard = len(ann.frames)
    assert ann("vehicle.fire", **ANN, token="foe", dice=[19, 6, 6])["hit"]
    assert said(ann)[0] == "Ann attacks A dark sail with the Cannon 1 of Car"
    assert ann.outcomes[-1]["reports"][0]["rolls"][0]["dc"] is None
    assert "Foe" not in str(ann.frames[heard:])
    assert look(table, "foe")["hp"]["value"] == 190


def test_a_broadside_rolls_at_most_a_thousand_damage_dice(table, ann):
    build(table, "fort", crew=6, weapons=[CANNON | {"damage": "501d6"}] * 2)
    table.gm("vehicle.arrange", vehicle="fort", hands=5)

    with table.refused("gun.too_many_dice"):
        table.gm("vehicle.broadside", vehicle="fort", target="foe", weapons=[0, 1])
    assert table.gm("vehicle.broadside", vehicle="fort", target="foe", weapons=[0])["shots"]


def test_a_shot_is_undone_apart_from_another_weapons(table, ann):
    show(table, OGRE, combat=combat())
    ann("vehicle.fire", **ANN, token="ogre", dice=[1])
    missed = table.seq
    show(table, OGRE, combat=combat(acting="bo"))
    table.gm("vehicle.fire", **AT, weapon=1, token="ogre", dice=[1])

    table.gm("history.undo", seq=missed)
    assert [each["loaded"] for each in look(table)["magazines"]] == [1, 0, 1]
    first, second, _ = aim(table.gm, character="bo")["weapons"]
    assert first["fire_blocked"] is None
    assert second["reload_blocked"]["key"] == "refusal.gun.once_a_round"
