"""Spending language points: on ranks, on dialects, and on lifting a restriction."""

from collections.abc import Iterator

from companion.rules.languages.linguist import Linguist
from companion.rules.languages.ranks import at_least, class_name, rank_name
from companion.rules.languages.settings import LanguageRules
from companion.rules.languages.standing import cost_of, require_language, restriction, standing
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text


def invest(linguist: Linguist, language: str, points: int, rules: LanguageRules) -> Linguist:
    return pay(deepen(linguist, language, points, rules), points)


def deepen(linguist: Linguist, language: str, points: int, rules: LanguageRules) -> Linguist:
    """Put points into a language, wherever they come from."""
    require_learnable(linguist, language, rules)
    now, ceiling = standing(linguist, language, rules), rules.ceiling(language)
    if points > (room := cost_of(ceiling, now, rules)):
        code = "language.too_many_points" if room else "language.at_highest"
        raise Refusal(code, language=rules.name(language), rank=rank_name(ceiling), room=room)
    ladder = rules.classes[now.paid_as]
    rank = ladder.rank_at(now.points + points)
    spare = now.points + points - ladder.points_for(rank)
    return linguist.changing(language, rank=rank, spare=spare, paid_as=now.paid_as)


def pay(linguist: Linguist, points: int) -> Linguist:
    if points > linguist.points:
        raise Refusal("language.not_enough_points", needed=points, held=linguist.points)
    return linguist.gaining(-points)


def require_learnable(linguist: Linguist, language: str, rules: LanguageRules) -> None:
    require_language(linguist, language, rules)
    if not may_learn(linguist, language, rules):
        raise Refusal("language.needs_leave", language=rules.name(language))


def may_learn(linguist: Linguist, language: str, rules: LanguageRules) -> bool:
    return linguist.learning(language).leave or not rules.language(language).needs_leave


def lifting_cost(linguist: Linguist, language: str, rules: LanguageRules) -> int:
    half_rounded_up = (standing(linguist, language, rules).points + 1) // 2
    return rules.restrictions.lifting_points + half_rounded_up


def lift(linguist: Linguist, language: str, rules: LanguageRules) -> Linguist:
    """Buy off a restriction, keeping the rank."""
    require_language(linguist, language, rules)
    if not restriction(linguist, language, rules):
        raise Refusal("language.not_restricted", language=rules.name(language))
    rank = standing(linguist, language, rules).rank
    learned = linguist.learning(language).rank
    paid = pay(linguist, lifting_cost(linguist, language, rules))
    return paid.changing(language, only=None, rank=learned if at_least(learned, rank) else rank)


def unlocked(before: Linguist, after: Linguist, language: str, rules: LanguageRules) -> list[Text]:
    """What a change in one language does to the class of its relatives."""
    return [
        text(
            "language.reclassified",
            language=rules.name(relative),
            language_class=class_name(new.language_class),
            rank=rank_name(new.rank),
        )
        for relative in _others(language, rules)
        if (new := standing(after, relative, rules)).language_class
        != standing(before, relative, rules).language_class
    ]


def wasted(before: Linguist, after: Linguist, language: str, rules: LanguageRules) -> list[Text]:
    """The points that reclassifying takes from it or its relatives. Nothing is refunded."""
    return [
        text("language.wasted", language=rules.name(relative), points=lost)
        for relative in (language, *_others(language, rules))
        if (lost := _points_lost(before, after, relative, rules)) > 0
    ]


def _points_lost(before: Linguist, after: Linguist, language: str, rules: LanguageRules) -> int:
    if before.learning(language).paid_as is None:  # it was granted or set, and cost nothing
        return 0
    was, now = standing(before, language, rules), standing(after, language, rules)
    if now.rank == "fluent" != was.rank:  # which is what they were paid for
        return 0
    is_back_as_paid = was.paid_as != now.paid_as == before.learning(language).paid_as
    return 0 if is_back_as_paid and was.rank == now.rank else was.points - now.points


def _others(language: str, rules: LanguageRules) -> Iterator[str]:
    return (relative for relative in rules.relatives(language) if relative != language)
