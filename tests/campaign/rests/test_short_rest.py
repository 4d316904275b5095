import pytest

from tests.campaign.rests.party import WIZARD, held, hit_dice, hp, pool, rest_through, slots, start


def short_rest(table, sheet, site="sea"):
    """Bring Zanna to the end of a short rest. Returns a way to send her player's commands."""
    table.add("zanna", **sheet)
    rest = rest_through(table, "zanna", kind="short", site=site)

    def send(name, *naturals, **args):
        table.dice.next.extend(naturals)
        return table.player("zanna_player")(f"rest.{name}", rest=rest, character="zanna", **args)

    return send


def picks(table):
    return table.gm.view["recoveries"]["zanna"]["picks"]


def test_a_wizard_at_sea_rolls_3_and_6_heals_13_and_chooses_3_more_slots(table):
    send = short_rest(table, WIZARD)

    assert send("spend_hit_die", 3, faces=6) == {"healed": 5}
    assert send("spend_hit_die", 6, faces=6) == {"healed": 8}
    with table.refused("rest.too_many_picks"):
        send("finish", recover={"slot1": 1, "slot2": 2, "slot3": 1})
    send("finish", recover={"slot2": 2, "slot3": 1})

    assert (hp(table, "zanna"), held(table, "zanna", "hit_dice")) == (22, {"wizard": 3})
    assert held(table, "zanna") == {"slot1": 2, "slot2": 3, "slot3": 2}


def test_what_rounding_loses_from_the_slots_becomes_a_pick(table):
    short_rest(table, {"pools": [slots(1, 0, 4), slots(2, 0, 3), slots(3, 0, 3)]})

    assert picks(table) == 1 + 1


def test_a_frail_character_spends_the_die_loses_no_hp_and_picks_one(table):
    send = short_rest(table, {**WIZARD, "abilities": {"con": 4}})

    assert send("spend_hit_die", 1, faces=6) == {"healed": 0}
    assert (hp(table, "zanna"), held(table, "zanna", "hit_dice")) == (9, {"wizard": 4})
    assert picks(table) == 1


def test_healing_stops_at_a_raised_maximum(table):
    sheet = {"hp": {"value": 15, "max": 25, "raised": 5}, "hit_dice": [hit_dice("axe", 12, 1, 1)]}

    short_rest(table, sheet)("spend_hit_die", 12, faces=12)

    assert hp(table, "zanna") == 25


MIXED = [
    pool("pact", "slot", "short", 0, 3, level=5),
    slots(1, 0, 4),
    pool("sorcery", "charge", "long", 0, 5),
    pool("second_wind", "charge", "long", 0, 1, short_regain="1"),
    pool("cloak", "item", "long", 0, 4),
    pool("boots", "item", "short", 0, 2),
    pool("blessing", "charge", "dusk", 0, 2),
]


@pytest.mark.parametrize(
    ("site", "slot1", "sorcery"), [("sea", 2, 2), ("camp", 0, 0), ("inn", 0, 0)]
)
def test_each_pool_follows_its_own_rule(table, site, slot1, sorcery):
    short_rest(table, {"pools": MIXED}, site)("finish")

    assert held(table, "zanna") == {
        "pact": 3,
        "slot1": slot1,
        "sorcery": sorcery,
        "second_wind": 1,
        "cloak": 0,
        "boots": 2,
        "blessing": 0,
    }


def test_a_setting_makes_short_rest_pools_follow_the_sea_rule(table):
    table.gm("rules.load", toml="rests.short.short_pools_follow_half_recovery = true")

    short_rest(table, {"pools": MIXED})("finish", recover={"pact": 1})

    assert held(table, "zanna")["pact"] == 1 + 1


def test_a_setting_makes_a_slot_cost_its_level(table):
    table.gm("rules.load", toml="rests.short.slots_cost_their_level = true")
    send = short_rest(table, WIZARD)
    send("spend_hit_die", 3, faces=6)

    with table.refused("rest.too_many_picks"):
        send("finish", recover={"slot1": 1, "slot3": 1})
    send("finish", recover={"slot1": 1, "slot2": 1})

    assert held(table, "zanna") == {"slot1": 3, "slot2": 2, "slot3": 1}


@pytest.mark.parametrize(
    ("site", "recover", "code"),
    [
        ("sea", {"cloak": 1}, "rest.pool_not_pickable"),
        ("sea", {"blessing": 1}, "rest.pool_not_pickable"),
        ("sea", {"slot9": 1}, "rest.pool_not_pickable"),
        ("sea", {"pact": 1}, "rest.pool_overfull"),
        ("sea", {"slot1": -1}, "command.bad_arguments"),
        ("inn", {"slot1": 1}, "rest.no_picks_here"),
    ],
)
def test_a_pick_that_the_rules_forbid_is_refused(table, site, recover, code):
    send = short_rest(table, {"pools": MIXED}, site)

    with table.refused(code):
        send("finish", recover=recover)


def test_hit_dice_must_be_held_and_wait_for_the_end(table):
    table.add("bo", **WIZARD)
    rest = start(table, "bo", kind="long")
    with table.refused("rest.not_over"):
        table.gm("rest.spend_hit_die", rest=rest, character="bo", faces=6)

    send = short_rest(table, {"hit_dice": [hit_dice("wizard", 6, 0, 5)]})
    with table.refused("rest.no_hit_die"):
        send("spend_hit_die", faces=6)
    with table.refused("rest.not_a_member"):
        table.gm("rest.finish", rest=rest, character="zanna")


def test_the_gm_finishes_sensibly_for_a_player_who_is_away(table):
    table.add("zanna", **WIZARD)
    rest = rest_through(table, "zanna", kind="short")

    # 23 HP are missing. After 4, 8 and 8 are healed, an average 5.5 would be partly wasted.
    table.gm("rest.finish_for", rest=rest, dice=[2, 6, 6])

    # Half is 2, 1 and 1. Arcane Recovery gives the other level 3 slot, and two picks go to level 2.
    assert hp(table, "zanna") == 29
    assert held(table, "zanna") == {"slot1": 2, "slot2": 3, "slot3": 2}
    assert table.gm.view["rests"] == {}


def test_only_the_gm_sees_what_a_character_that_no_player_owns_recovers(table):
    table.add("spy", **WIZARD, owners=[])
    rest = rest_through(table, "spy", kind="short")
    player = table.player("ann")

    table.gm("rest.finish_for", rest=rest)

    assert table.gm.outcomes[-1]["reports"][1]["text"]["key"] == "rest.spent_hit_die"
    assert player.outcomes == []


def test_a_player_is_told_when_the_gm_chooses_for_them(table):
    table.add("ann", **WIZARD)
    table.add("bo", **WIZARD)
    rest, ann = rest_through(table, "ann", "bo", kind="short"), table.player("ann_player")

    table.gm("rest.finish_for", rest=rest, characters=["ann"])

    told = ann.outcomes[-1]["reports"][-1]
    assert (told["text"]["key"], told["audience"]["notify"]) == ("rest.chosen_for", "others")
