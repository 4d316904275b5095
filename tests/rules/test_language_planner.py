"""The planner against brute force: a search of every way to spend one point at a time."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.campaign.engine.entities.house_rules import ruleset_with
from companion.rules.languages.learning import deepen
from companion.rules.languages.linguist import Linguist
from companion.rules.languages.planner import cheapest
from companion.rules.languages.ranks import RANKS, at_least, lowest
from companion.rules.languages.standing import standing
from companion.rules.refusal import Refusal

FAMILY = ("first", "second", "third")

terms = st.fixed_dictionaries(
    {
        "name": st.just("Any"),
        "family": st.just("small"),
        "unfamiliar": st.booleans(),
        "distant": st.booleans(),
        "highest": st.sampled_from(["fluent", "fluent", "fluent", "advanced"]),
    }
)
options = st.fixed_dictionaries(
    dict.fromkeys(["low_complexity", "distant_relatives", "granularity"], st.booleans())
)
members = st.sampled_from(FAMILY)


def satisfies(linguist, wishes, rules):
    return all(at_least(standing(linguist, key, rules).rank, wishes[key]) for key in wishes)


def fewest_points(linguist, wishes, rules):
    spent, reached, seen = 0, [linguist], set()
    while not any(satisfies(each, wishes, rules) for each in reached):
        spent, earlier, reached = spent + 1, reached, []
        for each in earlier:
            for language in FAMILY:
                with suppress(Refusal):
                    after = deepen(each, language, 1, rules)
                    if (key := tuple(standing(after, k, rules) for k in FAMILY)) not in seen:
                        seen.add(key)
                        reached.append(after)
    return spent


@settings(max_examples=100)
@given(
    known=st.fixed_dictionaries(dict.fromkeys(FAMILY, terms)),
    options=options,
    restricted=st.dictionaries(members, st.sampled_from(["written", "signed"]), max_size=2),
    head_start=st.dictionaries(members, st.integers(1, 14)),
    wishes=st.dictionaries(members, st.sampled_from(RANKS[1:]), min_size=1),
)
def test_no_order_is_cheaper(known, options, restricted, head_start, wishes):
    tables = {"families": {"small": "Small"}, "known": known, "options": options}
    rules = ruleset_with({"languages": tables}).languages
    linguist = Linguist(id="ann")
    for language, only in restricted.items():
        linguist = linguist.changing(language, only=only)
    for language, points in head_start.items():
        with suppress(Refusal):
            linguist = deepen(linguist, language, points, rules)
    wishes = {key: lowest(rank, rules.ceiling(key)) for key, rank in wishes.items()}

    plan = cheapest(linguist, wishes, rules)

    assert plan.points == fewest_points(linguist, wishes, rules)
    for step in plan.steps:
        linguist = deepen(linguist, step.language, step.points, rules)
    assert satisfies(linguist, wishes, rules)


def test_it_learns_a_language_that_nobody_asked_for_when_that_is_cheaper():
    rules = ruleset_with({}).languages
    wishes = dict.fromkeys(["aquan", "auran", "ignan"], "advanced")
    linguist = deepen(Linguist(id="ann"), "terran", 14, rules)
    plan = cheapest(linguist, wishes, rules)
    assert (plan.steps[0][:3], plan.points) == (("terran", "fluent", 1), 1 + 3 * 3)
