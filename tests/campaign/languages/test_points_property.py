"""Whatever a player sends, points come only from the GM and from trades, and no rank falls."""

import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.rules.refusal import Refusal
from tests.campaign.languages.party import OPTIONS, RANKS, add, turn_on
from tests.table import DAY, Table

LANGUAGES = ("common", "undercommon", "elvish", "sylvan", "orc", "goblin", "aquan", "auran")
languages = st.sampled_from(LANGUAGES)
wishes = st.fixed_dictionaries({"language": languages, "rank": st.sampled_from(RANKS[1:])})
points = st.sampled_from([1, 1, 2, 3, 5, 6, 10, 15])


def sent(name, **args):
    return st.tuples(st.just(name), st.fixed_dictionaries(args))


commands = st.one_of(
    sent("language.invest", language=languages, points=points),
    sent(
        "language.invest",
        language=st.just("common"),
        dialect=st.just("thieves_cant"),
        points=points,
    ),
    sent("language.follow_plan", wishes=st.lists(wishes, min_size=1, max_size=2)),
    sent("language.trade", language=languages | st.none(), take=st.just("points")),
    sent("language.choose", language=languages),
    sent("language.lift", language=languages),
    sent("language.check", language=languages),
    sent("language.study"),
    sent("edit the sheet", languages=st.lists(languages, unique=True, max_size=3)),
    sent("let time pass"),
)


@settings(max_examples=40)
@given(
    options=st.sets(st.sampled_from(OPTIONS)),
    native=st.lists(languages, unique=True, min_size=1, max_size=4),
    restricted=st.sets(languages, max_size=3),
    awarded=st.integers(1, 40),
    sequence=st.lists(commands, min_size=10, max_size=30),
)
def test_no_points_from_nothing_and_no_rank_lost(options, native, restricted, awarded, sequence):
    with tempfile.TemporaryDirectory() as folder, Table(Path(folder)) as table:
        turn_on(table, *options)
        table.gm(
            "language.define",
            language="auran",
            name="Auran",
            family="primordial",
            unfamiliar=True,
            distant=True,
        )
        ann = add(table, "ann", *native, points=awarded)
        table.gm("language.grant_choice", character="ann")
        for language in restricted - set(native) if "granularity" in options else ():
            table.gm("language.set", character="ann", language=language, only="written")
        tradeable = {None, *native}

        for name, args in sequence:
            before = table.get("ann")
            with suppress(Refusal):
                if name == "edit the sheet":
                    table.add("ann", **args)
                elif name == "let time pass":
                    table.gm("clock.advance", seconds=30 * DAY)  # with an empty purse
                else:
                    ann(name, **args)
            after = table.get("ann")

            gained = after["language_points"] - before["language_points"]
            assert after["language_points"] >= 0
            if name == "language.trade" and gained:
                assert gained == 10
                tradeable.remove(args["language"])
                assert tradeable - {None}
                continue
            assert gained <= 0
            if name != "language.choose":
                assert invested(after) + gained <= invested(before)
            for language, then in before["languages"].items():
                if then["rank"] != "non_proficient":
                    assert RANKS.index(after["languages"][language]["rank"]) >= RANKS.index(
                        then["rank"]
                    )


def invested(character):
    return sum(each["points"] for each in character["languages"].values())
