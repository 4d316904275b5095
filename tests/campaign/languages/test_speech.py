import json

from tests.campaign.languages.party import add, words_of
from tests.campaign.outbox import cards

SECRET = "Treasure beneath Wyvernspur lighthouse"


def heard(table, user):
    """The words in a user's own version of the last line, or None without one."""
    reports = table.player(user).outcomes[-1]["reports"]
    return reports[-1]["text"]["values"].get("words")


def test_each_player_hears_as_their_best_character_there(table):
    ann = add(table, "ann", "draconic")
    add(table, "bo", "common", owner="two")
    add(table, "cy", "draconic", owner="two")
    add(table, "di", "common")

    ann("language.speak", language="draconic", text=SECRET)
    assert heard(table, "ann_player") == heard(table, "two") == SECRET
    assert table.gm.outcomes[-1]["reports"][1]["text"]["values"]["words"] == SECRET
    assert heard(table, "di_player").startswith("«")

    ann("language.speak", language="draconic", text=SECRET, audience=["bo", "not in play"])
    assert heard(table, "two").startswith("«")
    assert heard(table, "di_player") is None
    assert "Ann" not in json.dumps(table.player("di_player").outcomes[-1]["reports"])


def test_a_dead_character_does_not_translate_for_their_players_next_one(table):
    ann = add(table, "ann", "draconic")
    add(table, "bo", "draconic", owner="two", dead=True)
    add(table, "cy", "common", owner="two")

    ann("language.speak", language="draconic", text=SECRET)
    assert heard(table, "two").startswith("«")
    listeners = table.gm("language.who_understands", language="draconic")["listeners"]
    assert [each["character"] for each in listeners] == ["ann", "cy"]

    ann("language.speak", language="draconic", text=SECRET, audience=["bo"])
    assert heard(table, "two") == SECRET


def test_the_lower_of_the_two_ranks_decides(table):
    line = " ".join(f"word{number}" for number in range(200))
    fluent, beginner = add(table, "ann", "orc"), add(table, "bo", "goblin")
    beginner("language.speak", language="orc", text=line)
    fluent_hears = heard(table, "ann_player")
    assert heard(table, "bo_player") == line
    fluent("language.speak", language="orc", text=line)
    kept = set(line.split()).intersection(fluent_hears.split())
    assert 0 < len(kept) < 100
    assert kept == set(line.split()).intersection(heard(table, "bo_player").split())


def test_nothing_that_a_player_is_sent_holds_the_words_or_names_the_language(table):
    add(table, "di", "common")
    di = table.player("di_player")
    table.gm(
        "character.sync",
        character="dragon",
        sheet={"name": "Vermithrax", "abilities": {}, "languages": ["draconic"]},
    )
    table.gm(
        "language.speak", character="dragon", language="draconic", text=SECRET, alias="A voice"
    )
    seq = table.seq
    assert words_of(di.outcomes[-1]["reports"][1]["text"]).startswith("A voice says something")
    table.gm("history.undo", seq=seq)
    told = [
        di.outcomes,
        di("history.list"),
        di("history.get", seqs=[seq]),
        cards(table),
    ]
    table.restart()

    everything = json.dumps([told, di.frames]).lower()
    assert [word for word in [*SECRET.lower().split(), "vermithrax"] if word in everything] == []
    assert "draconic" not in json.dumps(told).lower()


def test_repeating_a_line_after_an_undo_and_a_restart_reveals_nothing_new(table):
    ann = add(table, "ann", "orc")
    add(table, "bo", "goblin")
    line = "We ride at dawn for the old mill, and you are to wait by the well until we come."
    ann("language.speak", language="orc", text=line)
    first = heard(table, "bo_player")
    table.gm("history.undo", seq=table.seq)
    table.restart()
    ann("language.speak", language="orc", text=line)
    assert heard(table, "bo_player") == first != line


def test_learning_a_language_later_does_not_unlock_old_lines(table):
    add(table, "di", "common")
    add(table, "ann", "draconic")("language.speak", language="draconic", text=SECRET)
    seq = table.seq
    table.gm("language.set", character="di", language="draconic", rank="fluent")
    assert "Treasure" not in json.dumps(table.player("di_player")("history.get", seqs=[seq]))


def test_bad_lines(table):
    ann = add(table, "ann", "orc")
    for code, args in {
        "language.cannot_speak": {"language": "elvish", "text": "Hello"},
        "language.unknown": {"language": "klingon", "text": "Hello"},
        "language.nothing_said": {"language": "orc", "text": " \n"},
    }.items():
        with table.refused(code):
            ann("language.speak", **args)


def test_searching_or_exporting_the_history_confirms_no_hidden_word(table):
    add(table, "di", "common")
    add(table, "ann", "draconic")("language.speak", language="draconic", text=SECRET)
    for user, knows in (("ann_player", True), ("di_player", False)):
        player = table.player(user)
        assert bool(player("history.list", words="Wyvernspur")["outcomes"]) == knows
        assert ("Wyvernspur" in player("history.export", format="markdown")["text"]) == knows


def test_a_line_to_nobody_is_refused(table):
    ann = add(table, "ann", "orc")
    with table.refused("language.nobody_hears"):
        ann("language.speak", language="orc", text=SECRET, audience=[])


def test_undo_takes_a_line_out_of_the_players_history(table):
    ann, bo = add(table, "ann", "orc"), table.player("bo_player")
    add(table, "bo", "orc")
    ann("language.speak", language="orc", text=SECRET)
    assert SECRET in json.dumps(bo("history.list"))

    table.gm("history.undo", seq=table.seq)

    assert SECRET not in json.dumps([bo("history.list"), bo("history.export", format="csv")])
    assert SECRET in json.dumps(table.gm("history.list"))


def test_only_the_gm_is_told_which_line_was_undone(table):
    add(table, "di", "common")
    add(table, "ann", "orc")("language.speak", language="orc", text="Tonight")
    table.gm("history.undo", seq=table.seq)

    assert "Tonight" in json.dumps(table.gm.outcomes[-1])
    assert "Tonight" not in json.dumps(table.player("di_player")("history.list"))


def test_undoing_a_line_posts_nothing_in_the_chat_of_those_who_never_heard_it(table):
    add(table, "bo", "orc")
    add(table, "ann", "orc")("language.speak", language="orc", text=SECRET, audience=["bo"])
    table.gm("history.undo", seq=table.seq)

    assert "history.undo" not in [card["command"] for card in cards(table)]


def test_a_gm_is_told_who_spoke_from_a_hidden_token_among_visible_ones(table):
    add(table, "ann", "common")
    table.add("spy", owners=[], token_name="Guard", languages=["common"])
    table.gm("language.speak", character="spy", language="common", text="Psst", alias="Someone")
    for seat, name in ((table.gm, "Spy"), (table.player("ann_player"), "Someone")):
        line = seat("history.list")["outcomes"][0]["reports"][-1]
        assert words_of(line["text"]) == f"{name} says in Common: “Psst”"
