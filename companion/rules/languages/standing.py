"""Where a character stands in a language: its class for them, their rank, points and bonus."""

from typing import NamedTuple

from companion.rules.languages.linguist import Linguist, Medium
from companion.rules.languages.ranks import (
    LanguageClass,
    Rank,
    at_least,
    easier,
    highest,
    lowest,
    shifted,
)
from companion.rules.languages.settings import LanguageRules
from companion.rules.refusal import Refusal


class Standing(NamedTuple):
    rank: Rank
    language_class: LanguageClass
    paid_as: LanguageClass
    """The class that sets its costs, which a restriction makes easier."""
    points: int
    spare: int
    bonus: int


def standing(linguist: Linguist, language: str, rules: LanguageRules) -> Standing:
    learning = linguist.learning(language)
    language_class = class_of(linguist, language, rules)
    paid_as = easier(language_class) if restriction(linguist, language, rules) else language_class
    ladder, ceiling = rules.classes[paid_as], rules.ceiling(language)
    rank = lowest(highest(learning.rank, ladder.rank_at(0)), ceiling)
    points = ladder.points_for(rank)
    spare = 0
    if learning.spare and learning.paid_as == paid_as and rank != ceiling:
        # House rules can bring the next rank closer, and must not hand it over unbought.
        spare = max(0, min(learning.spare, ladder.points_for(shifted(rank, 1)) - points - 1))
    bonus = rules.classes[language_class].bonus_for(rank)
    return Standing(rank, language_class, paid_as, points + spare, spare, bonus)


def class_of(linguist: Linguist, language: str, rules: LanguageRules) -> LanguageClass:
    if is_fluent(linguist, language, rules) or linguist.aid("bestowed_understanding", language):
        return "familiar"
    terms = rules.language(language)
    usual: LanguageClass = "unfamiliar" if terms.unfamiliar else "standard"
    before = linguist.learning(language).set_class or usual
    only, family = restriction(linguist, language, rules), rules.relatives(language)
    teachers = [
        rules.language(relative)
        for relative in linguist.languages
        if relative in family
        and is_fluent(linguist, relative, rules)
        and restriction(linguist, relative, rules) in (None, only)
    ]
    if not teachers:
        return before
    distant = terms.distant or all(teacher.distant for teacher in teachers)
    if distant and rules.options.distant_relatives and before == "unfamiliar":
        return "standard"
    return "familiar"


def is_fluent(linguist: Linguist, language: str, rules: LanguageRules) -> bool:
    return linguist.learning(language).rank == "fluent" and rules.ceiling(language) == "fluent"


def restriction(linguist: Linguist, language: str, rules: LanguageRules) -> Medium | None:
    return linguist.learning(language).only if rules.options.granularity else None


def cost_of(rank: Rank, now: Standing, rules: LanguageRules) -> int:
    """The points still needed for a rank."""
    return (
        0 if at_least(now.rank, rank) else rules.classes[now.paid_as].points_for(rank) - now.points
    )


def languages_for(linguist: Linguist, rules: LanguageRules) -> list[str]:
    """The ruleset's languages, and any others that the character has a rank in."""
    others = (key for key, each in linguist.languages.items() if each.rank != "non_proficient")
    return list(dict.fromkeys([*rules.known, *others]))


def require_language(linguist: Linguist, language: str, rules: LanguageRules) -> None:
    if language not in rules.known and linguist.learning(language).rank == "non_proficient":
        raise Refusal("language.unknown", key=language, known=languages_for(linguist, rules))
