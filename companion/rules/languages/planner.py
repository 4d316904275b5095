"""The cheapest order in which to learn a list of ranks.

Only fluency changes a class, and only within a family. So each family is planned alone, by trying
the orders in which its languages could be made fluent ahead of the rest.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from companion.rules.languages.learning import deepen, may_learn, require_learnable
from companion.rules.languages.linguist import Linguist
from companion.rules.languages.ranks import LanguageClass, Rank, at_least, rank_name, shifted
from companion.rules.languages.settings import LanguageRules
from companion.rules.languages.standing import class_of, cost_of, standing
from companion.rules.refusal import Refusal

Goal = tuple[str, Rank]


class Step(NamedTuple):
    language: str
    rank: Rank
    points: int
    paid_as: LanguageClass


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
        now = standing(linguist, language, rules)
        if points := cost_of(rank, now, rules):
            steps.append(Step(language, rank, points, now.paid_as))
            linguist = deepen(linguist, language, points, rules)
    return Plan(tuple(steps), linguist)


def _for_family(linguist: Linguist, wishes: list[Goal], rules: LanguageRules) -> Plan:
    family = rules.relatives(wishes[0][0])
    linguist = linguist.but(languages={key: linguist.learning(key) for key in family})
    best = _saving_spare_points(linguist, wishes, rules)
    openings: list[tuple[list[Goal], Plan]] = [([], Plan((), linguist))]
    while openings:
        # What is left to pay depends on which languages are fluent, and not on their order.
        longer: dict[frozenset[Goal], tuple[list[Goal], Plan]] = {}
        for goals, start in openings:
            for language in _door_openers(start.learned, family, rules):
                opening: list[Goal] = [*goals, (language, "fluent")]
                plan = _saving_spare_points(linguist, opening, rules)
                rival = longer.get(frozenset(opening))
                if plan.points < (rival[1] if rival else best).points:
                    longer[frozenset(opening)] = opening, plan
        openings = list(longer.values())
        plans = (_saving_spare_points(linguist, [*goals, *wishes], rules) for goals, _ in openings)
        best = min([best, *plans], key=lambda plan: plan.points)
    return best


def _door_openers(linguist: Linguist, family: Sequence[str], rules: LanguageRules) -> Iterator[str]:
    """The languages in which fluency would make a relative easier."""
    classes = {language: class_of(linguist, language, rules) for language in family}
    hard = [language for language in family if classes[language] != "familiar"]
    for language in family if hard else ():
        if may_learn(linguist, language, rules) and rules.ceiling(language) == "fluent":
            after = linguist.changing(language, rank="fluent")
            others = (other for other in hard if other != language)
            if any(class_of(after, other, rules) != classes[other] for other in others):
                yield language


def _saving_spare_points(linguist: Linguist, goals: list[Goal], rules: LanguageRules) -> Plan:
    """Reclassifying wipes the points between two ranks, so it can pay to finish a rank first."""
    plan = in_order(linguist, goals, rules)
    sooner: list[Goal] = []
    for step in plan.steps:
        if linguist.learning(step.language).spare:
            now = standing(linguist, step.language, rules)
            rank, later = shifted(now.rank, 1), rules.classes[step.paid_as]
            the_rest = later.points_for(step.rank) - later.points_for(rank)
            if cost_of(rank, now, rules) + the_rest < step.points:
                sooner.append((step.language, rank))
    return in_order(linguist, [*sooner, *goals], rules) if sooner else plan
