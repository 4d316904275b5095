"""House rules about a weapon whose key the catalogue has taken since they were written."""

import json

from companion.campaign.engine.entities.kinds import read_entity

STORED_BY_0_1_0 = {
    "name": "Thunderer",
    "damage": "1d4",
    "damage_type": "thunder",
    "range": 35,
    "shots": 7,
    "ammunition": 0,
    "breaker": False,
    "armor_piercing": False,
}


def weapons(table):
    return table.gm("rules.get")["rules"]["catalogue"]["weapons"]


def test_a_gms_own_weapon_is_kept_beside_the_new_one(table):
    differences = {"catalogue": {"weapons": {"cannon": STORED_BY_0_1_0}}}

    rules = read_entity("house_rules", json.dumps({"differences": differences})).ruleset

    own, ours = (rules.catalogue.weapons[key] for key in ("own_cannon", "cannon"))
    assert (own.name, own.range, own.long_range, ours.name) == ("Thunderer", 35, None, "Cannon")


def test_a_thorough_change_to_one_of_ours_is_not_taken_for_a_gms_own(table):
    gun = weapons(table)["swivel_gun"]
    gun |= {key: STORED_BY_0_1_0[key] for key in ("damage", "damage_type", "shots")}
    gun |= {key: not gun[key] for key in ("breaker", "armor_piercing")} | {"name": "Swivel Gun"}
    table.gm("rules.change", edits=[{"path": ["catalogue", "weapons", "swivel_gun"], "value": gun}])
    before = weapons(table)

    table.restart()

    assert weapons(table) == before
