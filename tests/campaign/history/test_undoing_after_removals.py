"""An undo brings back nothing that belongs to what has since left the campaign."""

from companion.campaign.engine.formats.english import in_english
from tests.campaign.organizations.guild import found
from tests.campaign.outbox import TAB, acquire, drain, take
from tests.campaign.vehicles.garage import build, look, seat
from tests.campaign.voyages.ship import launch, set_out
from tests.table import DAY


def sent(table, command, /, **args):
    table.gm(command, **args)
    return table.seq


def drivers(table):
    return [each["id"] for each in look(table)["stations"]["driver"]["occupants"]]


def test_a_removed_character_is_not_seated_again_until_they_return(table):
    build(table)
    seat(table, "ann", "driver")
    left = sent(table, "vehicle.leave", vehicle="car", character="ann")
    table.gm("character.remove", character="ann")

    with table.refused("history.overtaken") as refusal:
        table.gm("history.undo", seq=left)
    assert "“Ann is taken out of play”" in in_english(refusal.value.text)

    table.add("ann")
    table.gm("history.undo", seq=left)
    assert drivers(table) == ["ann"]


def test_freeing_the_seat_of_someone_already_removed_can_be_undone(table):
    build(table)
    seat(table, "ann", "driver")
    table.gm("character.remove", character="ann")

    table.gm("history.undo", seq=sent(table, "vehicle.leave", vehicle="car", character="ann"))

    assert drivers(table) == ["ann"]


def test_the_finished_study_of_a_removed_character_does_not_come_back(table):
    table.add("ann", gold=5_000)
    table.gm("language.study", character="ann", points=1)
    passed = sent(table, "clock.advance", seconds=100 * DAY)
    table.gm("character.remove", character="ann")

    with table.refused("history.overtaken"):
        table.gm("history.undo", seq=passed)


def test_an_event_comes_back_only_to_its_organization(table):
    guild = {"organization": found(table)}
    event = table.gm("organization.schedule", **guild, title="Feast", month=3, day=1)
    cancelled = sent(table, "organization.cancel_event", **event)
    removed = sent(table, "organization.remove", **guild)

    with table.refused("organization.unknown"):
        table.gm("history.undo", seq=cancelled)

    table.gm("history.undo", seq=removed)
    table.gm("history.undo", seq=cancelled)


def test_a_voyage_comes_back_only_to_its_vehicle(table):
    launch(table, "ann")
    deleted = sent(table, "voyage.remove", voyage=set_out(table))
    removed = sent(table, "vehicle.remove", vehicle="gull")

    with table.refused("vehicle.unknown"):
        table.gm("history.undo", seq=deleted)

    table.gm("history.undo", seq=removed)
    table.gm("history.undo", seq=deleted)


def test_a_removed_language_does_not_come_back_beside_its_namesake(table):
    family = next(iter(table.campaign.state.rules.languages.families))
    table.gm("language.define", language="wind", name="Wind", family=family)
    removed = sent(table, "language.remove", language="wind")
    table.gm("language.define", language="gale", name="Wind", family=family)

    with table.refused("rules.name_taken"):
        table.gm("history.undo", seq=removed)


def test_a_refund_that_finds_no_actor_keeps_their_name(table):
    acquire(table)
    table.add("ann", gold=100)
    guild = {"organization": found(table)}
    table.gm("organization.haul", **guild, characters=["ann"], gold=80)
    paid = sent(table, "organization.pay", **guild, character="ann")
    drain(table)
    table.gm("character.remove", character="ann")
    table.gm("history.undo", seq=paid)

    [refund] = take(table)
    table.gm("effects.acknowledge", holder=TAB, failed=[{"id": refund["id"], "reason": "Gone"}])

    assert [each["name"] for each in table.gm.view["failures"].values()] == ["Ann"]
    table.gm("effects.discard", effect=refund["id"])
    assert table.gm.outcomes[-1]["reports"][0]["text"]["values"] == {"name": "Ann"}
