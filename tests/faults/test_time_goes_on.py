"""However untidy play has been, time can pass. What falls due has nobody to refuse."""

from contextlib import suppress

import pytest

from companion.campaign.hosting.registration import register_subjects
from companion.rules.refusal import Refusal
from tests.campaign.moves import MOVES, PARTY
from tests.campaign.outbox import drain
from tests.campaign.sheets import sheets
from tests.faults.chance import Chance
from tests.length import LONG
from tests.table import DAY, HOUR, Table

register_subjects()

PLAYED = sorted(MOVES.keys() - {"clock.observe", "clock.settle_jump", "rules.load"})
SUBJECTS = sorted({MOVES[name].__module__ for name in PLAYED})


def rules_in(table, path=()):
    for key, value in table.items():
        yield (*path, key), value
        if isinstance(value, dict):
            yield from rules_in(value, (*path, key))


def flip_a_rule(table, chance):
    rules = rules_in(table.gm("rules.get")["rules"])
    switches = [(path, on) for path, on in rules if isinstance(on, bool) and len(path) < 4]
    path, on = chance.choice(switches)
    table.gm("rules.change", edits=[{"path": path, "value": not on}])


def remove_a_rule_in_use(table, chance):
    in_play = str([table.gm.sent, table.gm.view["vehicles"]])
    rules = rules_in(table.gm("rules.get")["rules"])
    used = [path for path, entry in rules if isinstance(entry, dict) and f"'{path[-1]}'" in in_play]
    table.gm("rules.change", edits=[{"path": chance.choice(used), "value": None}])


def strike_down(table, chance):
    sheet = table.sheet(character := chance.choice(PARTY))
    fate = chance.choice([{"dead": True}, {"hp": {"value": 0, "max": 9}}, {"owners": []}])
    table.gm("character.sync", character=character, sheet=sheet | fate)


def remove_a_character(table, chance):
    table.gm("character.remove", character=chance.choice(PARTY))


def remove_or_wreck_a_vehicle(table, chance):
    for vehicle in chance.shuffled(table.gm.view["vehicles"])[:1]:
        if chance.one_in(2):
            table.gm("vehicle.remove", vehicle=vehicle)
        else:
            table.gm("vehicle.damage", vehicle=vehicle, amount=9_000, damage_type="fire")


def undo_something(table, chance):
    table.gm("history.undo", seq=chance.randint(1, table.seq), with_later=True)


def change_the_date(table, chance):
    drain(table)
    table.gm("clock.observe", time=table.now + chance.choice([-400, -2, 400]) * DAY)
    table.gm("clock.settle_jump", elapse=False)


UPSETS = (
    flip_a_rule,
    remove_a_rule_in_use,
    strike_down,
    remove_a_character,
    remove_or_wreck_a_vehicle,
    undo_something,
    change_the_date,
)


def pass_time(table, seconds):
    before = table.now
    assert table.gm("clock.advance", seconds=seconds) == {"now": before + seconds}


@pytest.mark.parametrize("seed", range(12 if LONG else 1))
@pytest.mark.parametrize("subject", SUBJECTS)
def test_nothing_stops_the_clock(tmp_path, subject, seed):
    chance = Chance(f"{subject} {seed}")
    with Table(tmp_path) as table:
        table.player("ann_player")
        for character in PARTY:
            table.add(character, **chance.draw(sheets))
        own = [name for name in PLAYED if MOVES[name].__module__ == subject]
        for name in chance.shuffled([*own, *own, *chance.sample(PLAYED, 8)]):
            with suppress(Refusal):
                table.gm(name, **MOVES[name](table, chance.draw))
            pass_time(table, 2 * DAY)
            table.gm("history.undo", seq=table.seq)
        for seconds in (60, HOUR, DAY, 20 * DAY):
            for upset in chance.choices(UPSETS, k=2):
                with suppress(Refusal):
                    upset(table, chance)
            pass_time(table, seconds)
        table.check_views()
