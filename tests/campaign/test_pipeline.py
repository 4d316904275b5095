"""What holds for every command."""

import asyncio
import sqlite3

import pytest
from sqlalchemy import event, text

from companion.campaign.engine.formats.english import in_english
from companion.campaign.engine.pipeline.request import Request
from companion.store.errors import FateUnknown
from tests.campaign.rests.party import WIZARD

ROLL = {"character": "zanna", "skill": "stealth"}
REST = {"characters": ["zanna"], "kind": "long", "site": "sea"}


@pytest.fixture(autouse=True)
def _zanna(table):
    table.add("zanna", **WIZARD)


@pytest.mark.parametrize(("name", "args"), [("check.roll", ROLL), ("rest.start", REST)])
def test_the_same_id_gives_the_first_result_even_after_a_restart(table, name, args):
    table.dice.next.extend([3, 17, 18])
    first = table.gm(name, command_id="once", **args)

    assert table.gm(name, command_id="once", **dict(reversed(args.items()))) == first
    table.restart()
    assert table.gm(name, command_id="once", **args) == first
    assert len(table.gm.outcomes) == 1


def test_an_id_cannot_be_reused_for_something_else_but_is_each_users_own(table):
    table.gm("check.roll", command_id="once", **ROLL)

    with table.refused("command.id_reused"):
        table.gm("check.roll", command_id="once", **ROLL, dc=10)
    table.player("zanna_player")("check.roll", command_id="once", **ROLL)

    assert len(table.gm.outcomes) == 2


def test_a_refusal_does_not_use_up_its_id(table):
    with table.refused("character.unknown"):
        table.gm("check.roll", command_id="again", character="bo", skill="stealth")
    table.add("bo")

    assert table.gm("check.roll", command_id="again", character="bo", skill="stealth")["total"]


def test_commands_that_arrive_together_run_one_at_a_time(table):
    requests = [Request(table.gm.user, str(n), "clock.advance", {"seconds": 1}) for n in range(20)]

    async def together():
        await asyncio.gather(*map(table.campaign.execute, requests))

    table.run(together())
    assert table.now == 20


def test_ownership_is_checked_on_every_command(table):
    player = table.player("zanna_player")
    player("check.roll", **ROLL)
    with table.refused("auth.gm_only"):
        player("character.sync", character="zanna", sheet=table.sheet("zanna"))

    table.add("zanna", owner="someone else")

    with table.refused("auth.not_your_character"):
        player("check.roll", **ROLL)


@pytest.mark.parametrize(
    ("dice", "code"),
    [([], "too_few"), ([3, 4], "too_many"), ([0], "impossible"), ([21], "impossible")],
)
def test_entered_dice_must_be_exactly_those_rolled(table, dice, code):
    with table.refused(f"dice.{code}"):
        table.gm("check.roll", dice=dice, **ROLL)


def test_a_missing_die_is_named_with_what_it_is_for(table):
    wand = {"key": "Wand", "kind": "item", "recharge": "dawn", "regain": "1d6", "value": 0}
    table.add("bo", pools=[wand | {"max": 7}])

    with table.refused("dice.too_few") as refusal:
        table.gm("clock.advance", seconds=86_400, dice=[])

    wanted = refusal.value.text.values
    assert (wanted["faces"], in_english(wanted["roll"])) == (6, "Bo: Wand")


def test_players_enter_dice_only_where_the_campaign_allows_it(table):
    player = table.player("zanna_player")
    with table.refused("dice.not_allowed"):
        player("check.roll", dice=[20], **ROLL)

    table.gm("rules.load", toml="[dice]\nplayers_may_enter = true")

    assert player("check.roll", dice=[20], **ROLL)["total"] == 20
    assert player.outcomes[-1]["entered"]


@pytest.mark.parametrize(
    ("sheet", "named"),
    [
        ({"name": "x" * 201}, "sheet.name may have at most 200 characters"),
        ({"abilities": {"luck": 3}}, "sheet.abilities.luck"),
        ({"abilities": {"str": "18"}}, "sheet.abilities.str"),
        ({"hp": {"value": 9, "max": 8}}, "above its max"),
        ({"pools": WIZARD["pools"] * 2}, "key of its own"),
        ({"pools": [{**WIZARD["pools"][0], "regain": "1001d6"}]}, "at most 1,000 dice"),
        ({"colour": "red"}, "sheet.colour"),
    ],
)
def test_a_bad_argument_is_named(table, sheet, named):
    with table.refused("command.bad_arguments") as refusal:
        table.add("bo", **sheet)

    assert named in in_english(refusal.value.text)


@pytest.mark.parametrize(
    ("toml", "code", "named"),
    [
        (
            '[rests.sites.sea]\nlong_hours = "a week"',
            "mistaken",
            "sea.long_hours must be a number",
        ),
        ("[rests]\npenalti = -2", "mistaken", "rests.penalti"),
        ('rests.camping.skill = "fishing"', "mistaken", "rests.camping.skill must be one of"),
        ("[rests\npenalty = -2", "not_toml", "line 1"),
    ],
)
def test_a_mistake_in_house_rules_names_the_file_the_field_and_the_form(table, toml, code, named):
    with table.refused(f"rules.{code}") as refusal:
        table.gm("rules.load", file="ours.toml", toml=toml)

    assert in_english(refusal.value.text).startswith("ours.toml")
    assert named in in_english(refusal.value.text)


@pytest.mark.parametrize("toml", ["a = 1\na = 2\n", "a = 1\n[rests\n", "a = 1\nb = [1,\n"])
def test_a_file_that_is_not_toml_has_its_line_named_for_a_panel(table, toml):
    with table.refused("rules.not_toml") as refusal:
        table.gm("rules.preview_load", toml=toml)

    assert in_english(refusal.value.text.values["advice"]).startswith("Look at line 2 ")


def test_a_token_is_in_the_first_answer_and_nowhere_in_the_database(table):
    token = table.gm("user.invite", command_id="invite", user="ann")["token"]

    assert "token" not in table.gm("user.invite", command_id="invite", user="ann")
    with table.engine.connect() as connection:
        assert token not in "".join(connection.connection.iterdump())


def test_when_the_write_fails_nothing_changes_and_nobody_hears(table):
    with table.engine.begin() as connection:
        connection.execute(
            text("CREATE TRIGGER fail AFTER INSERT ON touches BEGIN SELECT * FROM missing; END")
        )

    with table.refused("store.unavailable"):
        table.gm("rest.start", command_id="rest", **REST)
    assert (table.get("zanna")["resting"], table.gm.outcomes) == (False, [])

    with table.engine.begin() as connection:
        connection.execute(text("DROP TRIGGER fail"))
    table.gm("rest.start", command_id="rest", **REST)
    assert table.get("zanna")["resting"]


def test_when_a_commits_fate_is_unknown_the_campaign_is_reloaded_and_the_resend_is_safe(table):
    def commit_and_lose_the_answer(connection):
        connection.connection.commit()
        raise sqlite3.OperationalError("disk I/O error")

    event.listen(table.engine, "commit", commit_and_lose_the_answer, once=True)
    with pytest.raises(FateUnknown):
        table.gm("clock.advance", command_id="hour", seconds=3_600)
    assert table.gm.dropped

    table.restart()
    assert table.gm("clock.advance", command_id="hour", seconds=3_600) == {"now": 3_600}
