import json

import pytest

from companion.campaign.organizations import sampling
from tests.campaign.organizations.guild import CHARTER, found, known
from tests.table import DAY


def play(table, guild):
    ann = {"organization": guild, "character": "ann"}
    table.gm("organization.meet", **ann)
    table.gm("organization.set_standing", **ann, standing=-3, reason="Saw too much")
    table.gm("history.undo", seq=table.seq)
    table.gm("organization.set_member", **ann, member=True)
    table.gm("organization.haul", organization=guild, characters=["ann"], gold=80, note="Pearls")
    table.gm("organization.schedule", organization=guild, title="Second fire", month=1, day=2)
    table.gm("clock.advance", seconds=2 * DAY)


def all_sent_to(table, seat):
    table.restart()  # for a fresh welcome
    return json.dumps([seat.frames, seat("history.list")], ensure_ascii=False)


def test_nothing_of_a_secret_organization_reaches_a_player(table):
    table.add("ann", abilities={"hon": 16})
    ann = table.player("ann_player")
    guild = found(table, "standing", "dues")  # but not its name

    play(table, guild)

    sent = all_sent_to(table, ann)
    for secret in (guild, "Lamplighters", "Saw too much", "Pearls", "Second fire", "percent"):
        assert secret not in sent
    with table.refused("organization.unknown"):
        ann("organization.pay", organization=guild, character="ann")


def test_a_player_gets_what_is_revealed_and_no_more(table):
    table.add("ann", abilities={"hon": 16})
    ann, bo = table.player("ann_player"), table.player("bo_player")

    play(table, found(table, "name", "symbol"))

    assert known(ann)[0]["charter"] == {"name": "The Lamplighters", "symbol": "A wick"}
    sent = all_sent_to(table, ann)
    for secret in (
        "Old Ember",
        "Tallow",
        "discount",
        "too much",
        "Second fire",
        "organization.met",
    ):
        assert secret not in sent
    assert "Pearls" in sent
    assert "Pearls" not in all_sent_to(table, bo)


def test_the_gms_notes_cannot_be_revealed(table):
    table.add("ann", abilities={"hon": 16})
    ann = table.player("ann_player")
    guild = found(table)
    table.gm("organization.reveal", organization=guild)

    play(table, guild)

    assert set(CHARTER) - set(known(ann)[0]["charter"]) == {"gm_notes", "values_honor"}
    assert "great fire" not in all_sent_to(table, ann)
    with table.refused("command.bad_arguments"):
        table.gm("organization.reveal", organization=guild, what=["gm_notes"])
    table.gm("organization.reveal", organization=guild, what=["name"], revealed=False)
    assert known(ann) == []


@pytest.mark.skipif("shalehold" not in sampling.samples(), reason="the sample has been removed")
def test_shalehold_has_two_factions_and_keeps_their_plots_secret(table):
    ann = table.player("ann_player")

    table.gm("organization.load_sample", sample="shalehold", revealed=True)

    fisherfolk, knotmakers = (each["charter"] for each in known(table.gm))
    assert (fisherfolk["base"]["grade"], fisherfolk["values_honor"]) == (4, True)
    assert (knotmakers["base"]["grade"], knotmakers["dues"]["exempt_under"]) == (3, 12)
    assert [event["yearly"] for event in known(ann)[0]["events"]] == [True]
    for plot in ("bribe", "levy"):
        assert plot in json.dumps(known(table.gm))
        assert plot not in all_sent_to(table, ann)
    with table.refused("organization.name_taken"):
        table.gm("organization.load_sample", sample="shalehold")


def test_the_samples_can_be_deleted(monkeypatch, tmp_path, request):
    monkeypatch.setattr(sampling, "FOLDER", tmp_path / "gone")
    sampling.samples.cache_clear()
    request.addfinalizer(sampling.samples.cache_clear)
    table = request.getfixturevalue("table")

    assert table.gm.view["campaign"]["organizations"]["samples"] == {}
    with table.refused("organization.unknown_sample"):
        table.gm("organization.load_sample", sample="shalehold")


def test_a_fact_that_was_blank_when_all_was_shown_starts_hidden(table):
    ann, guild = table.player("ann_player"), found(table, goals="")
    table.gm("organization.reveal", organization=guild)

    table.gm("organization.edit", organization=guild, charter=CHARTER)

    [dossier] = known(ann)
    assert dossier["charter"]["leader"] == "Old Ember"
    assert "goals" not in dossier["charter"]


def test_an_undone_reveal_is_taken_from_the_players(table):
    ann, guild = table.player("ann_player"), found(table)
    table.gm("organization.reveal", organization=guild)
    ann.frames.clear()

    table.gm("history.undo", seq=table.seq)

    assert len(ann.outcomes) == 1
    assert "Lamplighters" not in all_sent_to(table, ann)
    assert ann("history.list", words="Lamplighters")["outcomes"] == []
    assert "Lamplighters" not in ann("history.export", format="csv")["text"]
    assert "Lamplighters" in json.dumps(table.gm.outcomes[-1])
    _undo, reveal, *_ = table.gm("history.list", words="Lamplighters")["outcomes"]
    assert (reveal["command"], reveal["undone"]) == ("organization.reveal", True)
    assert [each["audience"]["users"] for each in reveal["reports"]] == [[]]


def test_one_part_of_a_record_is_undone_without_the_others(table):
    ann, guild = table.player("ann_player"), {"organization": found(table, "name")}
    table.gm("organization.reveal", **guild, what=["leader"])
    shown = table.seq
    table.gm("organization.edit", **guild, charter={"goals": "Darkness"})
    edited = table.seq
    table.gm("organization.edit", **guild, charter={"symbol": "A moth"})
    table.gm("organization.reveal", **guild, what=["symbol"])

    table.gm("history.undo", seq=shown)
    table.gm("history.undo", seq=edited)

    assert known(ann)[0]["charter"] == {"name": "The Lamplighters", "symbol": "A moth"}
    assert known(table.gm)[0]["charter"]["goals"] == CHARTER["goals"]


@pytest.mark.parametrize("hidden", ["name", "goals"])
def test_undo_asks_before_it_shows_what_was_written_in_secret(table, hidden):
    guild = {"organization": found(table, "name", "goals")}
    table.gm("organization.reveal", **guild, what=[hidden], revealed=False)
    table.gm("organization.edit", **guild, charter={"goals": "Darkness"})
    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=table.seq - 1)

    table.gm("organization.edit", **guild, charter={"goals": "Light"})
    table.gm("organization.reveal", **guild, what=[hidden])
    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=table.seq - 1)


@pytest.mark.parametrize("hidden", ["name", "standing"])
def test_undoing_a_hiding_asks_about_what_was_done_in_secret_since(table, hidden):
    table.add("ann")
    guild = {"organization": found(table, "name", "standing")}
    table.gm("organization.reveal", **guild, what=[hidden], revealed=False)
    hiding = table.seq
    table.gm("organization.set_standing", **guild, character="ann", standing=-3, reason="Secret")

    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=hiding)


def test_emptying_a_shown_part_has_nothing_to_do_with_the_next_edit(table):
    guild = {"organization": found(table, "name", "goals")}
    table.gm("organization.edit", **guild, charter={"goals": ""})
    emptied = table.seq
    table.gm("organization.edit", **guild, charter={"leader": "Young Ember"})

    assert table.gm("history.undo", seq=emptied)["undone"] == [emptied]
