"""Each step of a day, with entered dice."""

import pytest

from companion.campaign.engine.formats.english import in_english
from tests.campaign.outbox import acquire, drain
from tests.campaign.rests.party import held, pool
from tests.campaign.test_undo_property import game
from tests.campaign.voyages.ship import (
    EVENT,
    FAIR,
    HEAVY,
    LOST,
    ON_COURSE,
    PLAIN_DAY,
    QUIET,
    SHIP,
    hold,
    launch,
    log,
    set_out,
)
from tests.table import DAY, HOUR


def one_day(table, voyage, dice, **more):
    return table.gm("voyage.sail", voyage=voyage, days=1, dice=dice, **more)


@pytest.mark.parametrize(
    ("total", "weather", "miles"),
    [
        (2, "Calm", 0),
        *((total, "Fair", 48) for total in range(3, 8)),
        (8, "Light", 48),
        (9, "Light", 48),
        (10, "Medium", 24),
        (11, "Heavy", 24),
        (12, "Insane", 0),
    ],
)
def test_the_weather_table(table, total, weather, miles):
    launch(table, "ann")
    voyage, helm = set_out(table), [20] if total >= 11 else []

    sailed = one_day(table, voyage, [total // 2, total - total // 2, *helm, ON_COURSE, QUIET])

    assert sailed == {"days": 1, "miles_left": 480 - miles, "stopped": None}
    assert log(table.gm, voyage) == [f"Day 1: {weather}, {miles} miles"]


@pytest.mark.parametrize(
    ("weather", "sail", "helm", "miles"), [("torrential", True, [20], 0), ("calm", False, [], 48)]
)
def test_the_weather_that_the_gm_sets_takes_no_dice(table, weather, sail, helm, miles):
    launch(table, "ann", sail=sail)
    voyage = set_out(table)

    sailed = one_day(table, voyage, [*helm, ON_COURSE, QUIET], weather=weather)

    assert sailed["miles_left"] == 480 - miles
    assert one_day(table, voyage, PLAIN_DAY)["miles_left"] == 480 - miles - 48


@pytest.mark.parametrize(
    ("terrain", "days", "hours"), [("water", 2, 1), ("air", 2, 1), ("land", 4, 1)]
)
def test_the_last_day_ends_at_the_hour_of_arrival(table, terrain, days, hours):
    launch(table, "ann", terrain=terrain)
    voyage = set_out(table, miles=50)

    sailed = table.gm("voyage.sail", voyage=voyage, dice=PLAIN_DAY * days)

    assert sailed == {"days": days, "miles_left": 0, "stopped": "arrived"}
    assert table.now == (days - 1) * DAY + hours * HOUR
    assert hold(table) == 50 - days


def test_a_failed_helm_deals_the_ship_its_own_damage_with_any_malfunction(table):
    launch(table, "ann", hp=80)
    steering = 4

    sailed = one_day(table, set_out(table), [*HEAVY, 15, *[5] * 8, steering, ON_COURSE, QUIET])

    ship = table.gm("vehicle.get", vehicle="gull")
    assert (ship["hp"]["value"], ship["malfunctions"]) == (40, ["steering"])
    assert sailed == {"days": 1, "miles_left": 480 - 48 / 2 / 4, "stopped": "damage"}


def test_a_storm_below_the_threshold_stops_nothing(table):
    launch(table, "ann", damage_threshold=15)

    assert not one_day(table, set_out(table), [*HEAVY, 1, *[1] * 8, ON_COURSE, QUIET])["stopped"]


@pytest.mark.parametrize(
    ("hands", "sheet", "named", "needs"),
    [
        (0, {}, False, 10),
        (1, {}, False, 8),
        (1, {"skills": {"survival": 1}}, True, 8),
        (1, {"tools": {"navigators_tools": 1}, "abilities": {"wis": 12}}, True, 7),
    ],
)
def test_who_navigates_and_what_they_need(table, hands, sheet, named, needs):
    table.add("ann", **sheet)
    launch(table, "ann", hands=hands)
    voyage = set_out(table, duties={"navigator": "ann"} if named else {})

    assert one_day(table, voyage, [*FAIR, needs, QUIET])["miles_left"] == 480 - 48
    assert one_day(table, voyage, [*FAIR, needs - 1, QUIET])["miles_left"] == 480 - 48 - 24


def test_a_navigator_rolls_at_minus_four_through_the_last_day_of_a_rest(table):
    launch(table, "ann")
    voyage = set_out(table, duties={"navigator": "ann"})
    table.gm("rest.start", characters=["ann"], kind="long", site="sea")
    [ann] = table.player("ann_player").view["voyages"][voyage]["sailors"]
    assert (ann["resting"], ann["odds"]["navigator"]) == (True, {"working": 0.55, "resting": 0.35})

    sailed = table.gm("voyage.sail", voyage=voyage, days=8, dice=[*FAIR, 13, QUIET] * 8)

    assert sailed["miles_left"] == 480 - 7 * 24 - 48
    assert not table.get("ann")["resting"]


@pytest.mark.parametrize(
    ("wis", "dice", "caught"), [(14, [13, 3], 5), (14, [12], 0), (6, [17, 1], 1)]
)
def test_the_fisher(table, wis, dice, caught):
    table.add("bo", abilities={"wis": wis})
    launch(table, "ann", "bo")

    one_day(table, set_out(table, duties={"fisher": "bo"}), [*FAIR, ON_COURSE, *dice, QUIET])

    assert hold(table) == 50 + caught - 2


def test_a_catch_is_eaten_first_and_never_overfills_the_hold(table):
    launch(table, "ann", "bo", supply=80)

    one_day(table, set_out(table, duties={"fisher": "bo"}), [*FAIR, ON_COURSE, 20, 6, QUIET])

    assert hold(table) == 80


@pytest.mark.parametrize(
    ("dice", "stopped", "said"),
    [
        ([18], None, []),
        ([19, 14], "event", ["The lookout did not see it coming."]),
        ([20, 15, 1, 2, 3, 4, 5, 6], "event", ["The lookout saw it first, 210 feet away."]),
    ],
)
def test_events_and_the_lookout(table, dice, stopped, said):
    launch(table, "ann", "bo")
    voyage = set_out(table, duties={"lookout": "bo"})

    assert one_day(table, voyage, [*FAIR, ON_COURSE, *dice])["stopped"] == stopped

    events = table.gm.view["voyages"][voyage]["gm"]["events"]
    assert [in_english(line) for each in events for line in each["details"]] == said


def test_an_undone_reveal_leaves_no_word_of_the_event_with_the_players(table):
    launch(table, "ann")
    voyage, ann = set_out(table), table.player("ann_player")
    one_day(table, voyage, [*FAIR, LOST, EVENT])
    table.gm("voyage.reveal", voyage=voyage, day=1, note="A black sail")

    table.gm("history.undo", seq=table.seq)

    assert "black sail" not in str(ann("history.list"))


def test_an_event_is_secret_until_it_is_revealed(table):
    launch(table, "ann")
    voyage, ann = set_out(table), table.player("ann_player")
    one_day(table, voyage, [*FAIR, LOST, EVENT])
    ann_read = [ann.frames, ann("voyage.log", voyage=voyage), ann("voyage.export", voyage=voyage)]
    assert "event" not in str(ann_read).lower()
    assert log(table.gm, voyage) == ["Day 1: Fair, 24 miles, lost its way, an event"]
    [day] = ann.view["voyages"][voyage]["recent"]
    assert [each["key"] for each in day["troubles"]] == ["voyage.trouble.off_course"]

    table.gm("voyage.reveal", voyage=voyage, day=1, note="A *black* sail")

    assert ann("voyage.export", voyage=voyage)["text"].splitlines() == [
        "# The log of Gull, bound for Port",
        "",
        "It set out on 1 January, year 0, 00:00.",
        "",
        "- Day 1: Fair, 24 miles, lost its way, an event",
        "  - Supply eaten from the hold: 1",
        r"  - A \*black\* sail",
        "  - Nobody was on lookout.",
        "  - Weather: 6 (d6 3, d6 3)",
        "  - Navigator: Ann: 1 (d20 1, Wisdom +0) against DC 10, a failure",
    ]


def test_what_would_have_stopped_the_worlds_clock_waits_for_the_gm(table):
    launch(table, "ann")
    voyage = set_out(table)

    table.gm("clock.observe", time=3 * DAY, dice=[*FAIR, ON_COURSE, EVENT, *PLAIN_DAY * 2])

    seen = table.gm.view["voyages"][voyage]
    assert (seen["days"], [each["day"] for each in seen["gm"]["events"]]) == (3, [1])


def test_a_fight_at_the_end_of_a_day_does_not_begin_the_next(table):
    launch(table, "ann")
    voyage = set_out(table)
    table.gm("clock.observe", time=60)

    assert one_day(table, voyage, [ON_COURSE, QUIET], weather="medium")["miles_left"] == 456


def test_a_paused_voyage_makes_no_way_and_still_eats(table):
    launch(table, "ann")
    voyage = set_out(table)
    table.gm("clock.advance", seconds=6 * HOUR, dice=PLAIN_DAY)
    table.gm("voyage.pause", voyage=voyage)
    with table.refused("voyage.paused"):
        table.gm("voyage.sail", voyage=voyage)
    table.gm("clock.advance", seconds=2 * DAY + 6 * HOUR, dice=[])
    table.gm("voyage.pause", voyage=voyage, paused=False)

    one_day(table, voyage, PLAIN_DAY)

    assert log(table.gm, voyage) == [
        "Day 1: Fair, 12 miles",
        "Day 2: Not under way, 0 miles",
        "Day 3: Fair, 24 miles",
    ]
    assert hold(table) == 47


@pytest.mark.parametrize(("amount", "dice"), [(300, []), (150, [1])], ids=["wreck", "immobile"])
def test_a_ship_that_is_crippled_during_a_day_goes_no_further(table, amount, dice):
    launch(table, "ann")
    voyage = set_out(table, miles=40)
    table.gm("clock.advance", seconds=6 * HOUR, dice=PLAIN_DAY)
    table.gm("vehicle.damage", vehicle="gull", amount=amount, damage_type="fire", dice=dice)

    table.gm("clock.advance", seconds=18 * HOUR, dice=[])

    assert log(table.gm, voyage) == ["Day 1: Fair, 12 miles"]
    assert table.gm.view["voyages"][voyage]["status"] == "under_way"


def test_one_undo_takes_back_a_click_with_the_token(table):
    acquire(table)
    table.add("ann", hp={"value": 1, "max": 9})
    launch(table, "ann")
    grid = {"kind": "gridless", "size": 100, "distance": 48, "units": "mi"}
    route = {"scene": "s", "token": "t", "grid": grid, "path": [[0, 0], [500, 0], [500, 500]]}
    voyage = set_out(table, miles=None, route=route)
    table.gm("rest.start", characters=["ann"], kind="long", site="sea")
    before = game(table)

    assert table.gm("voyage.sail", voyage=voyage, days=7, dice=PLAIN_DAY * 7)["miles_left"] == 144
    seq, path = table.seq, [[0, 0], [500, 0], [500, 200]]
    assert table.sheet("ann")["hp"]["value"] == 9
    assert [each["path"] for each in drain(table) if "path" in each] == [path]
    table.gm("history.undo", seq=seq)

    assert [each["path"] for each in drain(table) if "path" in each] == [path[::-1]]
    assert game(table) == before


def test_a_voyage_that_is_left_alone_is_given_up(table):
    table.gm("rules.change", edits=[{"path": ["voyages", "most_days"], "value": 20}])
    launch(table, "ann")
    voyage = set_out(table)
    table.gm("voyage.pause", voyage=voyage)

    table.gm("clock.advance", seconds=36_500 * DAY)

    assert (table.gm.view["voyages"][voyage]["status"], hold(table)) == ("ended", 30)


def test_entered_dice_go_to_the_days_and_to_nothing_else_that_falls_due(table):
    table.add("ann", pools=[pool("wand", "item", "dawn", 0, 50, regain="1d6")])
    launch(table, "ann")
    voyage = set_out(table)
    table.gm("vehicle.create", vehicle="tern", **SHIP, hands=1, supply_aboard=9)
    other = table.gm("voyage.start", vehicle="tern", destination="Isle", miles=480)["voyage"]
    table.gm("training.plan", character="ann", skill="history")

    lost_day = [*FAIR, LOST, QUIET]
    sailed = table.gm("voyage.sail", voyage=voyage, days=2, dice=[*PLAIN_DAY, *lost_day])

    assert sailed == {"days": 2, "miles_left": 480 - 48 - 24, "stopped": None}
    assert 2 <= held(table, "ann")["wand"] <= 12
    assert len(log(table.gm, other)) == 2


def test_a_click_is_headed_by_its_own_voyage(table):
    launch(table, "ann")
    voyage = set_out(table)
    table.gm("vehicle.create", vehicle="tern", **SHIP | {"name": "Tern"}, hands=1)
    table.gm("voyage.start", vehicle="tern", destination="Isle", miles=480)

    table.gm("voyage.sail", voyage=voyage, days=1, dice=PLAIN_DAY)

    assert table.gm.outcomes[-1]["reports"][0]["vehicle"] == "gull"


def test_the_summary_says_why_a_vehicle_made_no_way(table):
    launch(table, "ann")
    set_out(table)
    table.gm("vehicle.leave", vehicle="gull", character="ann")

    table.gm("clock.observe", time=2 * DAY, dice=[])

    _time, summary = table.gm.outcomes[-1]["reports"]
    assert in_english(summary["details"][0]) == "Gull has nobody who can drive it."


def test_a_voyage_that_ends_at_noon_keeps_the_half_day(table):
    launch(table, "ann")
    voyage = set_out(table)
    table.dice.next.extend(PLAIN_DAY)
    table.gm("clock.advance", seconds=12 * HOUR)
    assert table.gm.view["voyages"][voyage]["gm"]["today"]["values"] == {"name": "Fair"}

    table.gm("voyage.end", voyage=voyage)

    assert log(table.gm, voyage) == ["Day 1: Fair, 24 miles"]
    assert table.gm.view["voyages"][voyage]["made"] == 24


def test_a_duty_is_undone_apart_from_another_but_not_from_a_day_sailed(table):
    launch(table, "ann", "bo")
    voyage = set_out(table)
    seqs = []
    for who, duty in [("ann", "fisher"), ("bo", "lookout"), ("bo", None), ("bo", "navigator")]:
        table.gm("voyage.assign", voyage=voyage, character=who, duty=duty)
        seqs.append(table.seq)

    assert table.gm("history.undo", seq=seqs[0])["undone"] == seqs[:1]
    with table.refused("history.has_dependents"):  # Bo would hold two
        table.gm("history.undo", seq=seqs[2])
    table.gm("voyage.sail", voyage=voyage, days=1)
    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=seqs[3])
    sailed = table.seq
    table.gm("voyage.assign", voyage=voyage, character="ann", duty="fisher")
    assert table.gm("history.undo", seq=sailed)["undone"] == [sailed]


@pytest.mark.parametrize(
    ("duty", "dice", "trace"),
    [
        ("lookout", [EVENT, 20, *[3] * 6], "voyage.event.seen"),
        ("lookout", [EVENT, 20, *[3] * 6], "voyage.sighting"),
        ("fisher", [20, 3, EVENT], "voyage.catch"),
    ],
)
def test_players_read_nothing_of_what_a_stowaway_rolled(table, duty, dice, trace):
    table.add("spy", owners=[], hidden=True)
    launch(table, "ann", "spy")
    player, voyage = table.player("ann_player"), set_out(table, duties={duty: "spy"})

    table.gm("voyage.sail", voyage=voyage, days=1, dice=[*FAIR, ON_COURSE, *dice])
    table.gm("voyage.reveal", voyage=voyage, day=1)

    assert trace in str(table.gm("voyage.log", voyage=voyage))
    assert trace not in str([player.frames, player("voyage.log", voyage=voyage)])


def test_only_the_gm_knows_that_a_hidden_driver_is_down(table):
    table.add("spy", owners=[], hidden=True)
    launch(table, "spy", "ann")
    voyage = set_out(table)
    table.add("spy", owners=[], hidden=True, hp={"value": 0, "max": 9})

    table.gm("clock.advance", seconds=DAY)

    assert "Spy" in in_english(table.gm.view["voyages"][voyage]["gm"]["cannot_sail"])
    assert "nobody who can" in table.player("ann_player")("voyage.export", voyage=voyage)["text"]


def test_the_gm_is_told_of_the_event_of_a_day_that_is_cut_short(table):
    launch(table, "ann")
    voyage, ann = set_out(table), table.player("ann_player")
    table.gm("clock.advance", seconds=8 * 3_600, dice=[*FAIR, ON_COURSE, EVENT])

    table.gm("voyage.end", voyage=voyage)

    keys = [each["text"]["key"] for each in table.gm.outcomes[-1]["reports"]]
    assert keys == ["voyage.ended", "voyage.event.secret"]
    assert "event" not in str(ann.outcomes[-1])


def test_the_forecast_says_when_nobody_can_work_the_ship(table):
    launch(table, "ann")
    voyage, ann = set_out(table), table.player("ann_player")

    table.add("ann", hp={"value": 0, "max": 20})

    assert "No new day makes" in in_english(ann("voyage.forecast", voyage=voyage)["lines"][0])
    assert ann.view["voyages"][voyage]["watches"] == []
