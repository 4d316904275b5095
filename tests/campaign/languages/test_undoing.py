import pytest

from companion.campaign.engine.log import parts
from companion.rules.languages.linguist import Linguist
from tests.campaign.languages.party import add, held, standing
from tests.campaign.outbox import acquire, drain
from tests.table import DAY, HOUR

ORC_AID = {"kind": "rudimentary", "language": "orc"}


@pytest.fixture(autouse=True)
def _ann(table):
    add(table, "ann", "common", "dwarvish", gold=200)


def sent(table, command, **args):
    table.gm(f"language.{command}", character="ann", **args)
    return table.seq


def undone_with(table, seq):
    return sorted(set(table.gm("history.undo", seq=seq, with_later=True)["undone"]) - {seq})


def test_a_purchase_is_refunded_and_takes_only_those_in_its_family(table):
    sent(table, "award", points=20)
    elvish = sent(table, "invest", language="elvish", points=10)
    sent(table, "invest", language="goblin", points=3)
    sylvan = sent(table, "invest", language="sylvan", points=6)
    sent(table, "check", language="goblin")
    sent(table, "trade", language="dwarvish", take="points")

    assert undone_with(table, elvish) == [sylvan]
    assert (held(table, "ann"), standing(table, "ann", "sylvan")) == (27, None)
    assert standing(table, "ann", "goblin") == ("intermediate", "standard", 3, 10)


def test_a_gain_takes_later_spending_and_leaves_later_gains(table):
    awarded = sent(table, "award", points=5)
    sent(table, "study")
    table.gm("clock.advance", seconds=25 * DAY)
    sent(table, "set", language="giant", rank="beginner")
    sent(table, "check", language="orc")
    bought = sent(table, "invest", language="elvish", points=6)

    assert undone_with(table, awarded) == [bought]
    assert (held(table, "ann"), table.now) == (1, 25 * DAY)


def test_what_made_a_purchase_cheap_or_a_trade_possible_takes_it_too(table):
    sent(table, "award", points=6)
    bestowed = sent(table, "give_aid", kind="bestowed_understanding")
    bought = sent(table, "invest", language="elvish", points=6)
    assert undone_with(table, bestowed) == [bought]

    native = sent(table, "set", language="orc", rank="fluent", origin="culture")
    trades = [sent(table, "trade", language=each, take="points") for each in ("common", "dwarvish")]
    assert undone_with(table, native) == trades


def test_one_aid_is_undone_apart_from_the_others(table):
    book = sent(table, "give_aid", kind="phrasebook", language="giant")
    sent(table, "give_aid", kind="phrasebook", language="yeti")
    sent(table, "give_aid", kind="comprehend_languages", seconds=HOUR)
    sent(table, "give_aid", kind="phrasebook", language="giant")  # as it was
    sent(table, "check", language="yeti")
    table.gm("clock.advance", seconds=DAY)
    helped = sent(table, "check", language="giant")

    assert undone_with(table, book) == [helped]
    assert [aid["language"] for aid in table.gm.view["languages"]["ann"]["aids"]] == ["yeti"]


def test_a_language_check_is_undone_apart_from_those_in_other_languages(table):
    first = sent(table, "check", language="orc")
    second = sent(table, "check", language="elvish")

    assert undone_with(table, first) == []
    with table.refused("language.already_checked"):
        sent(table, "check", language="elvish")
    again = sent(table, "check", language="orc")
    table.gm("scene.end")
    ended = table.seq
    assert undone_with(table, second) == [ended]
    assert undone_with(table, again) == []


def test_an_older_journal_that_holds_a_total_takes_every_later_change_to_it(table, monkeypatch):
    with monkeypatch.context() as old_release:
        old_release.setattr(parts, "_DIVISIONS", dict(parts._DIVISIONS))
        parts.undone_in_parts(Linguist, ("points", "choices", "languages"), "aids")
        first = sent(table, "award", points=5)
    second = sent(table, "award", points=2)

    assert (undone_with(table, first), held(table, "ann")) == ([second], 0)


@pytest.mark.parametrize(
    ("begin", "stop"),
    [
        (("study", {}), ("pause_study", {})),
        (("give_aid", ORC_AID | {"seconds": DAY}), ("end_aid", ORC_AID)),
    ],
    ids=["study", "aid"],
)
def test_what_was_stopped_comes_back_only_if_it_has_missed_nothing(table, begin, stop):
    sent(table, begin[0], **begin[1])
    stopped = sent(table, stop[0], **stop[1])
    table.gm("clock.advance", seconds=23 * HOUR)
    table.gm("clock.advance", seconds=HOUR)
    with table.refused("history.missed_its_time"):
        table.gm("history.undo", seq=stopped)

    table.gm("history.undo", seq=table.seq)
    assert undone_with(table, stopped) == []


def test_a_pause_does_not_keep_hours_that_are_undone(table):
    sent(table, "study")
    table.gm("clock.advance", seconds=20 * HOUR)
    advanced, paused = table.seq, sent(table, "pause_study")
    assert undone_with(table, advanced) == [paused]


@pytest.fixture(params=["removed", "added"])
def ruled_under_an_old_key(request, table):
    """A ruling on a language whose key has changed since, and the key that it has now."""
    if request.param == "added":
        add(table, "bo", "common", "Старший")
        table.gm("language.set", character="bo", language="Старший", rank="advanced")
        ruled = table.seq
        table.gm("language.define", language="a1b2", name="Старший")
        return "bo", ruled, "a1b2"
    table.gm("language.define", language="a1b2", name="Старший")
    ruled = sent(table, "set", language="a1b2", rank="advanced")
    table.gm("language.define", language="a1b2", name="Древний")
    table.gm("language.remove", language="a1b2")
    return "ann", ruled, "Древний"


def test_a_change_of_key_ties_no_other_change_to_the_language(table, ruled_under_an_old_key):
    character, ruled, language = ruled_under_an_old_key
    table.gm("language.award", character=character, points=5)
    awarded = table.seq
    table.gm("language.give_aid", character=character, **ORC_AID)
    table.gm("language.end_aid", character=character, **ORC_AID)
    table.gm("language.set", character=character, language=language, rank="beginner")
    lowered = table.seq

    assert undone_with(table, awarded) == []
    assert standing(table, character, language)[0] == "beginner"
    assert undone_with(table, ruled) == [lowered]


def test_options_saved_unchanged_tell_nothing_after_edits_were_undone_out_of_order(table):
    table.gm("language.define_family", family="avian", name="Avian")
    table.gm("language.set_options", dialects=True)
    first, second = table.seq - 1, table.seq
    table.gm("history.undo", seq=first)
    table.gm("history.undo", seq=second)
    undone = table.seq

    table.gm("language.set_options", dialects=False)

    assert table.seq == undone


def test_undoing_the_end_of_a_scene_does_not_bring_a_push_past_a_rest(table):
    add(table, "ann", "common")("language.check", language="common")
    table.gm("scene.end")
    ended = table.seq
    table.gm("rest.start", characters=["ann"], kind="short", site="inn")

    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=ended)


def test_undoing_the_acceptance_of_a_declined_language_asks_again(table):
    add(table, "ann", "common")
    acquire(table)
    table.add("ann", languages=["common", "orc"])
    table.gm("language.answer", character="ann", language="orc", accept=False)
    drain(table)
    table.add("ann", languages=["common"])
    table.add("ann", languages=["common", "orc"])
    table.gm("language.answer", character="ann", language="orc", accept=True)

    table.gm("history.undo", seq=table.seq)

    table.gm("language.answer", character="ann", language="orc", accept=True)
    assert table.get("ann")["languages"]["orc"]["rank"] == "fluent"
