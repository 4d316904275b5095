"""The language planner and the hiding of a line, as processor time for the rules alone."""

import random
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from statistics import median

from benchmarks.plan import Plan
from benchmarks.timing import judge
from companion.campaign.engine.entities.house_rules import ruleset_with
from companion.rules.languages.learning import deepen
from companion.rules.languages.linguist import Linguist
from companion.rules.languages.planner import cheapest
from companion.rules.languages.ranks import RANKS, Rank, lowest
from companion.rules.languages.settings import LanguageRules
from companion.rules.languages.speech import Line
from companion.rules.refusal import Refusal

WISH_LISTS = 100
RUNS = 3
OPTIONS = ("dialects", "low_complexity", "distant_relatives", "granularity")


def milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        started = time.process_time()
        work()
        times.append(1_000 * (time.process_time() - started))
    return median(times)


def student(chance: random.Random, rules: LanguageRules) -> Linguist:
    """Loose points in many languages, and restrictions, give the planner the most to weigh."""
    linguist = Linguist(id="student")
    for language in rules.known:
        only = chance.choice([None, "written", "signed"])
        linguist = linguist.changing(language, leave=True, only=only)
        with suppress(Refusal):
            linguist = deepen(linguist, language, chance.choice([0, 2, 4, 5]), rules)
    return linguist


def wish_list(chance: random.Random, rules: LanguageRules) -> dict[str, Rank]:
    """Every language at once, half of the time all as fluent."""
    ranks = chance.choice([RANKS[1:], RANKS[-1:]])
    return {key: lowest(chance.choice(ranks), rules.ceiling(key)) for key in rules.known}


async def languages(plan: Plan) -> None:
    """planning every language at once, and hiding a long line"""
    chance = random.Random(1)
    for name, on in (("default rules", False), ("all four options", True)):
        rules = ruleset_with({"languages": {"options": dict.fromkeys(OPTIONS, on)}}).languages
        times = [
            milliseconds(partial(cheapest, student(chance, rules), wish_list(chance, rules), rules))
            for _ in range(WISH_LISTS)
        ]
        judge(f"CPU ms, the slowest of {WISH_LISTS} plans, {name}", max(times), "at most", 50)
    words = " ".join(f"word{number}" for number in range(2_000))[:10_000]
    taken = milliseconds(lambda: Line(words, "ann", "orc", b"secret", rules).heard_at("beginner"))
    judge("CPU ms, hiding 10,000 characters from one rank", taken, "at most", 50)
