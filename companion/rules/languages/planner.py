"""The cheapest order in which to learn a list of ranks.

Only fluency changes a class, and only within a family. So each family is planned alone, by trying
the orders in which its languages could be made fluent ahead of the rest.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from companion.rules.languages.learning import deepen, may_learn, require_learnable
from companion.rules.languages.linguist import Linguist
from companion.rules.languages.ranks import Rank, at_least, rank_name, shifted
from companion.rules.languages.standing import class_of, cost_of, standing
from companion.rules.languages.terms import LanguageRules
from companion.rules.refusal import Refusal

Goal = tuple[str, Rank]


class Step(NamedTuple):
    language: str
    rank: Rank
    points: int


class Plan(NamedTuple):
    steps: tuple[Step, ...]
    learned: Linguist
    """The character afterwards, with nothing paid yet."""

    @property
    def points(self) -> int:
        return sum(step.points for step in self.steps)


def cheapest(linguist: Linguist, wishes: Mapping[str, Rank], rules: LanguageRules) -> Plan:
    families: dict[tuple[str, ...], list[Goal]] = {}
    for language, rank in wishes.items():
        require_learnable(linguist, language, rules)
        if not at_least(ceiling := rules.ceiling(language), rank):
            raise Refusal("language.beyond", language=rules.name(language), rank=rank_name(ceiling))
        families.setdefault(rules.relatives(language), []).append((language, rank))
    steps = (
        step for goals in families.values() for step in _for_family(linguist, goals, rules).steps
    )
    return in_order(linguist, [(step.language, step.rank) for step in steps], rules)


def in_order(linguist: Linguist, goals: Sequence[Goal], rules: LanguageRules) -> Plan:
    steps = []
    for language, rank in goals:
        if points := cost_of(rank, standing(linguist, language, rules), rules):
            steps.append(Step(language, rank, points))
            linguist = deepen(linguist, language, points, rules)
    return Plan(tuple(steps), linguist)


def _for_family(linguist: Linguist, wishes: list[Goal], rules: LanguageRules) -> Plan:
    family = rules.relatives(wishes[0][0])
    best = _saving_spare_points(linguist, wishes, rules)
    openings: list[list[Goal]] = [[]]
    for opening in openings:
        start = _saving_spare_points(linguist, opening, rules)
        if start.points >= best.points:
            continue
        for language in _door_openers(start.learned, family, rules):
            openings.append(longer := [*opening, (language, "fluent")])
            plan = _saving_spare_points(linguist, [*longer, *wishes], rules)
            best = min(best, plan, key=lambda each: each.points)
    return best


def _door_openers(linguist: Linguist, family: Sequence[str], rules: LanguageRules) -> Iterator[str]:
    """The languages in which fluency would make a relative easier."""
    classes = {language: class_of(linguist, language, rules) for language in family}
    hard = [language for language in family if classes[language] != "familiar"]
    for language in family:
        if may_learn(linguist, language, rules) and rules.ceiling(language) == "fluent":
            after = linguist.changing(language, rank="fluent")
            others = (other for other in hard if other != language)
            if any(class_of(after, other, rules) != classes[other] for other in others):
                yield language


def _saving_spare_points(linguist: Linguist, goals: list[Goal], rules: LanguageRules) -> Plan:
    """Reclassifying wipes the points between two ranks, so it can pay to finish a rank first."""
    best = in_order(linguist, goals, rules)
    for language in dict(goals):
        if (now := standing(linguist, language, rules)).spare:
            sooner = [(language, shifted(now.rank, 1)), *goals]
            if (plan := in_order(linguist, sooner, rules)).points < best.points:
                best, goals = plan, sooner
    return best
