"""Every command does what was said of it, loses no money, and tells whoever it concerns."""

from contextlib import contextmanager, suppress

import pytest
from hypothesis import Phase, given, reject, settings
from hypothesis import strategies as st

from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.campaign.party.roster import Character
from companion.rules.organizations.ties import Tie
from companion.rules.refusal import Refusal
from tests.campaign.moves import MOVES, PARTY
from tests.campaign.outbox import drain
from tests.campaign.test_undo_property import UNPLAYABLE, empty_database, seated  # noqa: F401

PLAYED = [name for name, each in COMMANDS.items() if each.undoable and name not in UNPLAYABLE]


@contextmanager
def ready_for(name, folder, draw):
    """A table and the command's arguments. Cy pays Bo for lessons, and hired tutors are free."""
    with seated(folder, draw) as table:
        table.gm("rules.change", edits=[{"path": ["languages", "study", "fee"], "value": 0}])
        ally = {"character": "bo", "language": "orc", "fee": 30}
        table.gm("language.study", character="cy", points=3, ally=ally)
        for earlier in draw(st.lists(st.sampled_from(EARLIER), max_size=2)):
            with suppress(Refusal):
                table.gm(earlier, **MOVES[earlier](table, draw))
        try:
            args = MOVES[name](table, draw)
            drain(table)
            yield table, args
        except Refusal:
            reject()


EARLIER = sorted(MOVES.keys() - {"rules.load"})
"""Loading rules would have hired tutors charge again."""


def copper(table):
    """In purses, and paid to organizations."""
    state = table.campaign.state
    purses = sum(each.sheet.copper for each in state.all(Character).values())
    ledgers = {key: tie.ledger for key, tie in state.all(Tie).items()}
    return purses, {
        key: sum(line.copper for line in lines if line.kind == "paid")
        for key, lines in ledgers.items()
    }


def own_part(table, character):
    """Their sheet, and the entries of the view that a player who owns nothing does not share."""
    view, shared = table.player(f"{character}_player").view, table.player("stranger").view
    entries = {
        (section, key): entry
        for section in view.keys() - PROMPTS
        for key, entry in view[section].items()
        if entry != shared[section].get(key)
    }
    sheet = table.campaign.state.get(Character, character).sheet
    return entries | {"sheet": sheet.but(effects_through=0)}


PROMPTS = {"check_requests"}
"""A window opens for these by itself."""


ON_A_VEHICLES_SHEET = {"vehicle.lock", "vehicle.board", "vehicle.leave", "vehicle.reload"}
IN_PLAIN_SIGHT = {
    "combat.end",
    "rest.plan",
    "rest.spend_hit_die",
    "drive.walk",
    *ON_A_VEHICLES_SHEET,
}
"""The whole table sees a combat end, a plan on the tracker and someone walk off a deck.

A hit die shows in its owner's open prompt, and the rest's summary says what it healed.
"""


def is_told(outcomes):
    """By a chat card, by the summary that is to come, or by a notification."""
    return any(
        report["audience"]["notify"] != "nobody"
        if report["audience"]
        else report["on_card"] or report["summary_of"]
        for each in outcomes
        for report in each["reports"]
    )


@pytest.mark.parametrize("name", PLAYED)
@settings(max_examples=3, phases=[Phase.generate])
@given(data=st.data())
def test_no_money_is_lost_and_nobody_is_left_untold(empty_database, name, data):  # noqa: F811
    with ready_for(name, empty_database, data.draw) as (table, args):
        players = {key: table.player(f"{key}_player") for key in PARTY}
        before = {key: own_part(table, key) for key in PARTY}
        heard = {key: len(seat.outcomes) for key, seat in players.items()}
        purses, paid = copper(table)

        table.gm(name, **args)

        purses_now, paid_now = copper(table)
        assert purses - purses_now == sum(paid_now[key] - paid.get(key, 0) for key in paid_now)
        for key, seat in players.items() if name not in IN_PLAIN_SIGHT else ():
            now = own_part(table, key)
            changed = [part for part in now | before[key] if now.get(part) != before[key].get(part)]
            assert not changed or is_told(seat.outcomes[heard[key] :]), (key, changed)


@pytest.mark.parametrize("name", PLAYED)
@settings(max_examples=2, phases=[Phase.generate])
@given(data=st.data())
def test_a_missing_physical_die_is_named(empty_database, name, data):  # noqa: F811
    with ready_for(name, empty_database, data.draw) as (table, args):
        try:
            table.gm(name, **args, dice=[])
        except Refusal as refusal:
            code, values = refusal.code, refusal.text.values
        else:
            return
        assert code != "dice.too_few" or "faces" in values


def rolls(table):
    return [roll for report in table.gm.outcomes[-1]["reports"] for roll in report["rolls"]]


def said(table):
    reports = table.gm.outcomes[-1]["reports"]
    return [line for report in reports for line in (report["text"], *report["details"])]


def same_check(table, args, promised, result):
    roll = rolls(table)[0]
    assert [roll[key] for key in ("label", "modifiers", "dc")] == [
        promised[key] for key in ("label", "modifiers", "dc")
    ]
    button = table.gm.view["skills"][args["character"]]["skills"][args["skill"]]["bonus"]
    assert button == sum(each["value"] for each in roll["modifiers"])


def same_lesson(table, args, promised, result):
    assert {roll["dc"] for roll in rolls(table)} == {promised["dc"]}
    assert result["xp_gained"] == promised["xp"] * sum(roll["success"] for roll in rolls(table))


def same_ends(table, args, promised, result):
    assert result["ends_at"] == {each["character"]: each["ends_at"] for each in promised["members"]}


def same_bill(table, args, promised, result):
    assert result["copper"] == promised["copper"] > 0


def same_changes(table, args, promised, result):
    assert all(change in said(table) for change in promised["changes"])


def same_points(table, args, promised, result):
    assert result["points"] == promised["points"]


def same_modifiers(table, args, promised, result):
    assert rolls(table)[0]["modifiers"] == promised["push"]["modifiers"]


def same_summary(table, args, promised, result):
    assert said(table)[0] == promised["summary"]


def same_figures(table, args, promised, result):
    assert table.gm("vehicle.get", vehicle=args["vehicle"]).items() >= promised.items()


def same_damage(table, args, promised, result):
    assert result["damage_taken"] == promised["damage_taken"]
    assert all(line in said(table) for line in promised["details"])


def same_entries(table, args, promised, result):
    exported = str([table.gm("catalogue.export", table=each) for each in ("vehicles", "weapons")])
    entries = [*promised["weapons"], *(each["design"] for each in promised["vehicles"])]
    assert entries
    assert all(each["name"] in exported for each in entries)


def same_forecast(table, args, promised, result):
    assert all(line in said(table) for line in promised["lines"])


PREVIEWS = {
    "catalogue.preview": ("catalogue.import", same_entries),
    "check.preview": ("check.roll", same_check),
    "drive.preview": ("drive.move", same_summary),
    "language.plan": ("language.follow_plan", same_points),
    "language.preview": ("language.check", same_modifiers),
    "port.preview": ("port.make", same_bill),
    "rest.preview": ("rest.start", same_ends),
    "rest.preview_move": ("rest.move", same_ends),
    "rules.preview_change": ("rules.change", same_changes),
    "rules.preview_load": ("rules.load", same_changes),
    "skill.preview": ("skill.train", same_lesson),
    "vehicle.preview": ("vehicle.create", same_figures),
    "vehicle.preview_damage": ("vehicle.damage", same_damage),
    "voyage.preview": ("voyage.start", same_forecast),
}


def test_every_preview_is_held_to_its_command():
    assert {name for name in COMMANDS if "preview" in name} <= PREVIEWS.keys()


@pytest.mark.parametrize("preview", PREVIEWS)
@settings(max_examples=6, phases=[Phase.generate])
@given(data=st.data())
def test_a_command_does_what_its_preview_said(empty_database, preview, data):  # noqa: F811
    name, agree = PREVIEWS[preview]
    with ready_for(name, empty_database, data.draw) as (table, args):
        if data.draw(st.booleans()) and not name.startswith("rest."):
            table.gm("rest.start", characters=PARTY, kind="long", site="sea")
        args.pop("materials", None)  # only scripts send it, and the preview does not take it
        fields = COMMANDS[preview].arguments.model_fields
        promised = table.gm(preview, **{key: args[key] for key in args.keys() & fields})

        agree(table, args, promised, table.gm(name, **args))
