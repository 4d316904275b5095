"""Each row of the table of features in docs/rests.md."""

import pytest

from tests.campaign.rests.party import held, hit_dice, hp, pool, rest_through, slots, start
from tests.table import DAY, HOUR


def character(cls, level, *features, edition="2024", **sheet):
    listed = [{"key": key, "edition": edition} for key in features]
    return {
        "classes": {cls: level},
        "features": listed,
        "hp": {"value": 1, "max": 100},
        "hit_dice": [hit_dice(cls, 8, level, level)],
        **sheet,
    }


def short(table, *characters, site="inn", **terms):
    return rest_through(table, *characters, kind="short", site=site, **terms)


def use(table, rest, feature, who="zanna", **args):
    return table.gm("rest.use_feature", rest=rest, character=who, feature=feature, **args)


def finish(table, rest, who="zanna", **args):
    table.gm("rest.finish", rest=rest, character=who, **args)


def spend(table, rest, who, natural):
    return table.gm("rest.spend_hit_die", rest=rest, character=who, faces=8, dice=[natural])


DRAINED = [slots(1, 0, 4), slots(2, 0, 3), slots(3, 0, 2)]
WIZARD = character("wizard", 5, "arcane_recovery", pools=DRAINED)


@pytest.mark.parametrize(
    ("cls", "feature"), [("wizard", "arcane_recovery"), ("druid", "natural_recovery")]
)
def test_slot_levels_add_up_to_half_the_class_level_rounded_up(table, cls, feature):
    sheet = character(cls, 5, feature, pools=DRAINED)
    table.add("zanna", **sheet | {"classes": {cls: 5, "fighter": 6}})
    rest = short(table, "zanna")
    with table.refused("rest.feature_exceeded"):
        use(table, rest, feature, recover={"slot2": 2})
    use(table, rest, feature, recover={"slot1": 1, "slot2": 1})
    assert held(table, "zanna") == {"slot1": 1, "slot2": 1, "slot3": 0}


def test_no_slot_above_level_5_and_none_past_its_maximum(table):
    pools = [slots(5, 1, 2), slots(6, 0, 1)]
    table.add("zanna", **character("wizard", 20, "arcane_recovery", pools=pools))
    rest = short(table, "zanna")
    for code, recover in [
        ("rest.feature_cannot_recover", {"slot6": 1}),
        ("rest.pool_overfull", {"slot5": 2}),
        ("rest.feature_idle", {}),
    ]:
        with table.refused(code):
            use(table, rest, "arcane_recovery", recover=recover)
    with table.refused("rest.feature_not_held"):
        use(table, rest, "natural_recovery")


@pytest.mark.parametrize("counted", [[], [pool("arcane_recovery", "charge", "long", 1, 1)]])
def test_once_between_long_rests_whoever_keeps_the_count(table, counted):
    table.add("zanna", **WIZARD | {"pools": [*DRAINED, *counted]})
    rest = start(table, "zanna", kind="short", site="sea")
    with table.refused("rest.not_over"):
        use(table, rest, "arcane_recovery")
    table.gm("rest.advance", rest=rest, until="end")
    use(table, rest, "arcane_recovery", recover={"slot1": 1})
    with table.refused("rest.pool_not_pickable"):
        finish(table, rest, recover={"arcane_recovery": 1})
    finish(table, rest)

    rest = short(table, "zanna")
    with table.refused("rest.feature_used"):
        use(table, rest, "arcane_recovery", recover={"slot2": 1})
    finish(table, rest)

    rest_through(table, "zanna", site="inn")
    rested = table.sheet("zanna")
    table.add("zanna", **rested | {"pools": [*DRAINED, *rested["pools"][3:]]})
    use(table, short(table, "zanna"), "arcane_recovery")
    assert held(table, "zanna")["slot3"] == 1


def test_at_sea_it_is_on_top_of_the_half_and_the_picks(table):
    table.add("zanna", **WIZARD)
    rest = short(table, "zanna", site="sea")
    use(table, rest, "arcane_recovery", recover={"slot3": 1})
    finish(table, rest, recover={"slot2": 1})
    assert held(table, "zanna") == {"slot1": 2, "slot2": 2, "slot3": 2}


def test_undo_gives_the_feature_back(table):
    table.add("zanna", **WIZARD)
    rest = short(table, "zanna")
    use(table, rest, "arcane_recovery")
    table.gm("history.undo", seq=table.seq)
    use(table, rest, "arcane_recovery", recover={"slot1": 3})
    assert held(table, "zanna") == {"slot1": 3, "slot2": 0, "slot3": 0}


def test_a_sheet_that_lists_no_features_has_those_of_its_classes_and_pools(table):
    table.add("zanna", hit_dice=[hit_dice("wizard", 6, 5, 5)], pools=DRAINED)
    table.add("beiro", hit_dice=[hit_dice("bard", 8, 2, 2)], hp={"value": 1, "max": 20})
    restoration = pool("sorcerous_restoration", "charge", "long", 1, 1)
    points = pool("sorcery_points", "charge", "long", 0, 5)
    table.add("morthos", hit_dice=[hit_dice("sorcerer", 6, 5, 5)], pools=[restoration, points])
    rest = short(table, "zanna", "beiro", "morthos")
    use(table, rest, "arcane_recovery", recover={"slot3": 1})
    use(table, rest, "sorcerous_restoration", "morthos")
    spend(table, rest, "beiro", 2)
    finish(table, rest, "beiro", dice=[6])
    assert (held(table, "zanna")["slot3"], hp(table, "beiro")) == (1, 9)
    assert held(table, "morthos") == {"sorcerous_restoration": 0, "sorcery_points": 2}


@pytest.mark.parametrize(
    ("edition", "level", "faces"),
    [("2014", 8, 6), ("2014", 9, 8), ("2014", 13, 10), ("2014", 17, 12), ("level_up", 17, 8)],
)
def test_song_of_rest_grows_with_the_bard(table, edition, level, faces):
    table.add("beiro", **character("bard", level, "song_of_rest", edition=edition))
    rest = short(table, "beiro")
    spend(table, rest, "beiro", 1)
    with table.refused("dice.impossible"):
        finish(table, rest, "beiro", dice=[faces + 1])
    finish(table, rest, "beiro", dice=[faces])
    assert hp(table, "beiro") == 2 + faces


def test_the_best_bard_heals_once_those_who_spent_a_die_even_after_finishing(table):
    table.add("beiro", **character("bard", 9, "song_of_rest"))
    table.add("piper", **character("bard", 2, "song_of_rest"))
    table.add("absent", **character("bard", 20, "song_of_rest"))
    table.add("randal", **character("fighter", 3))
    rest = short(table, "piper", "beiro", "randal")
    with table.refused("dice.too_many"):
        finish(table, rest, "beiro", dice=[8])
    finish(table, rest, "beiro")
    spend(table, rest, "randal", 1)
    spend(table, rest, "randal", 1)
    with table.refused("dice.impossible"):
        finish(table, rest, "randal", dice=[9])
    finish(table, rest, "randal", dice=[8])
    assert (hp(table, "beiro"), hp(table, "randal")) == (1, 11)


def test_the_periapt_doubles_each_hit_die_with_its_constitution(table):
    sheet = character("fighter", 3, "periapt_of_wound_closure", abilities={"con": 14})
    table.add("randal", **sheet)
    assert spend(table, short(table, "randal"), "randal", 5)["healed"] == 14


def sorcerer(level, feature, edition, **sheet):
    points = pool("item", "charge", "long", 0, level, name="Font of Magic")
    if edition == "level_up":
        points["name"] = "Sorcery Points"
    return character("sorcerer", level, feature, edition=edition, pools=[points], **sheet)


def test_sorcerous_restoration_of_2014_gives_4_points_in_every_short_rest(table):
    table.add("zanna", **sorcerer(20, "sorcerous_restoration", "2014"))
    for points in (4, 8):
        finish(table, short(table, "zanna"))
        assert held(table, "zanna") == {"item": points}


def test_sorcerous_restoration_of_2024_gives_up_to_half_the_level_once(table):
    table.add("zanna", **sorcerer(7, "sorcerous_restoration", "2024"))
    rest = short(table, "zanna")
    with table.refused("rest.feature_exceeded"):
        use(table, rest, "sorcerous_restoration", recover={"item": 4})
    use(table, rest, "sorcerous_restoration", recover={"item": 3})
    with table.refused("rest.feature_used"):
        use(table, rest, "sorcerous_restoration", recover={"item": 1})
    finish(table, rest)
    assert held(table, "zanna") == {"item": 3}


def test_deep_font_trades_hit_dice_up_to_charisma_for_2_points_each(table):
    table.add("zanna", **sorcerer(10, "deep_font", "level_up", abilities={"cha": 16}))
    rest = short(table, "zanna")
    with table.refused("rest.feature_exceeded"):
        use(table, rest, "deep_font", recover={"item": 7})
    use(table, rest, "deep_font", recover={"item": 5})
    assert held(table, "zanna") | held(table, "zanna", "hit_dice") == {"item": 5, "sorcerer": 7}


@pytest.mark.parametrize(
    ("feature", "edition", "track", "before", "after"),
    [
        ("tireless", "2024", "exhaustion", 3, 2),
        ("tireless", "level_up", "exhaustion", 3, 3),
        ("jovian", "level_up", "fatigue", 2, 1),
        ("jovian", "level_up", "fatigue", 3, 3),
    ],
)
def test_a_short_rest_eases_the_tireless(table, feature, edition, track, before, after):
    table.add("zanna", **character("ranger", 10, feature, edition=edition, tracks={track: before}))
    finish(table, short(table, "zanna"))
    assert table.sheet("zanna")["tracks"] == {track: after}


def test_resourceful_inspires_after_a_long_rest_and_not_a_short_one(table):
    table.add("zanna", **character("fighter", 1, "resourceful"))
    finish(table, short(table, "zanna"))
    assert not table.sheet("zanna")["inspiration"]
    rest_through(table, "zanna", site="inn")
    assert table.sheet("zanna")["inspiration"]


def test_a_ruined_camp_gives_slots_and_charges_and_no_other_feature(table):
    sheet = character("wizard", 5, "arcane_recovery", "tireless", "resourceful", pools=DRAINED)
    table.add("zanna", **sheet, tracks={"exhaustion": 1})
    rest = short(table, "zanna", site="camp", weather="torrential")
    use(table, rest, "arcane_recovery")
    finish(table, rest)
    assert held(table, "zanna")["slot3"] == 1
    rest_through(table, "zanna", site="camp", weather="torrential")
    after = table.sheet("zanna")
    assert (after["tracks"], after["inspiration"]) == ({"exhaustion": 1}, False)


@pytest.mark.parametrize(
    ("edition", "kind", "site", "lasts"),
    [
        ("2024", "long", "inn", 4 * HOUR),
        ("2014", "long", "camp", 4 * HOUR),
        ("2024", "long", "sea", 7 * DAY),
        ("2024", "short", "inn", HOUR),
        ("level_up", "long", "inn", 8 * HOUR),
    ],
)
def test_a_trance_takes_4_hours_on_land(table, edition, kind, site, lasts):
    table.add("beiro", **character("bard", 5, "trance", edition=edition))
    terms = {"characters": ["beiro"], "kind": kind, "site": site}
    assert table.gm("rest.preview", **terms)["members"][0]["ends_at"] == lasts
    assert table.gm("rest.start", **terms)["ends_at"] == {"beiro": lasts}


@pytest.mark.parametrize(
    ("site", "waited", "saved"),
    [
        ("inn", 0, {"Beiro": HOUR, "Randal": 2 * HOUR}),  # the elf's 2 hours left become 1
        ("sea", 4 * DAY, {"Beiro": DAY, "Randal": 2 * DAY}),  # the elf has only a day left
    ],
)
def test_a_task_says_how_much_it_really_saves_each(table, site, waited, saved):
    table.add("beiro", **character("bard", 5, "trance"))
    table.add("randal")
    table.add("host")
    task = {"rest": start(table, "beiro", "randal", site=site), "character": "host", "dice": [20]}
    table.gm("rest.task", task="medicine", patient="beiro", **task)
    table.gm("clock.advance", seconds=waited)

    table.gm("rest.task", task="cooking", **task)

    said = [each["values"] for each in table.gm.outcomes[-1]["reports"][0]["details"]]
    assert {each["names"][0]: each["length"]["seconds"] for each in said} == saved


def test_an_elf_wakes_before_the_others_and_tasks_leave_at_least_a_short_rest(table):
    table.add("beiro", **character("bard", 5, "trance"))
    table.add("randal", **character("fighter", 5))
    table.add("host")
    task = {"rest": start(table, "beiro", "randal", site="inn"), "character": "host", "dice": [20]}
    cooked = table.gm("rest.task", task="cooking", **task)
    assert cooked["ends_at"] == {"beiro": 2 * HOUR, "randal": 6 * HOUR}
    assert (
        table.gm("rest.task", task="medicine", patient="beiro", **task)["ends_at"]["beiro"] == HOUR
    )
    table.gm("clock.advance", seconds=HOUR)
    assert (hp(table, "beiro"), hp(table, "randal")) == (100, 1)


@pytest.mark.parametrize("listed", [{"key": "carouser"}, {"key": "x", "name": "TOLL:  carouser"}])
def test_a_house_rule_adds_a_feature_found_by_identifier_or_else_name(table, listed):
    toml = '[rests.features.carouser]\nname = "Toll: Carouser"\nlong_rest_hours = 5'
    table.gm("rules.load", toml=toml)
    table.add("randal", features=[listed])
    started = table.gm("rest.start", characters=["randal"], kind="long", site="inn")
    assert started["ends_at"] == {"randal": 5 * HOUR}


@pytest.mark.parametrize(
    ("pools", "after"),
    [
        ([slots(1, 0, 4), slots(2, 0, 3)], {"slot1": 1, "slot2": 1}),
        ([slots(1, 3, 4), slots(2, 3, 3)], {"slot1": 3, "slot2": 3}),
    ],
)
def test_finishing_for_the_absent_uses_a_feature_unless_most_of_it_would_be_wasted(
    table, pools, after
):
    table.add("zanna", **WIZARD | {"pools": pools})
    table.gm("rest.finish_for", rest=short(table, "zanna"))
    assert held(table, "zanna") == after


def test_the_player_is_reminded_of_attunement_and_of_prepared_spells(table):
    table.add("zanna", **WIZARD, prepares_spells=True, can_attune=True)
    player = table.player("zanna_player")
    rest = short(table, "zanna")
    assert [note["key"] for note in player.view["recoveries"]["zanna"]["notes"]] == [
        "reminder.attunement"
    ]
    finish(table, rest)
    rest_through(table, "zanna", site="inn")
    told = [line["key"] for card in player.outcomes[-1]["reports"] for line in card["details"]]
    assert {"reminder.spells", "reminder.attunement"} <= set(told)


def test_a_bard_who_is_hidden_after_the_song_is_not_named_on_the_card(table):
    bard = character("bard", 2, "song_of_rest", edition="2014", owners=[], token_name="Stranger")
    table.add("spy", **bard)
    table.add("zanna", **character("fighter", 1))
    rest, zanna = short(table, "zanna", "spy"), table.player("zanna_player")
    table.add("spy", **bard, hidden=True)
    assert "Spy" in str(table.gm.view["recoveries"]["zanna"]["notes"])
    spend(table, rest, "zanna", 3)

    finish(table, rest, dice=[4])

    assert hp(table, "zanna") == 1 + 3 + 4
    assert "Stranger" not in str(zanna.outcomes[-1])


def test_no_pick_is_offered_for_what_a_feature_gives_anyway(table):
    sheet = sorcerer(20, "sorcerous_restoration", "2014")
    [points] = sheet["pools"]
    table.add("zanna", **sheet | {"pools": [points | {"value": 1, "max": 5}]})

    short(table, "zanna", site="sea")

    [offer] = table.gm.view["recoveries"]["zanna"]["pools"]
    assert (offer["regains"], offer["room"]) == (2, 0)
