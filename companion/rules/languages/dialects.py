"""Dialects: how far an unlearned one lowers a rank, and learning it."""

from companion.rules.languages.learning import pay
from companion.rules.languages.linguist import Linguist
from companion.rules.languages.settings import Dialect, DialectGap, LanguageRules
from companion.rules.refusal import Refusal, look_up


def find_dialect(language: str, dialect: str, rules: LanguageRules) -> Dialect:
    if not rules.options.dialects:
        raise Refusal("language.dialects_off")
    return look_up(rules.language(language).dialects, dialect, "language.unknown_dialect")


def spoken_name(language: str, dialect: str | None, rules: LanguageRules) -> str:
    name = rules.name(language)
    return f"{name} ({find_dialect(language, dialect, rules).name})" if dialect else name


def points_missing(linguist: Linguist, language: str, dialect: str, rules: LanguageRules) -> int:
    needed = _gap(language, dialect, rules).points
    listed = linguist.learning(dialect)  # sheets list Thieves' Cant as a language
    if listed.origin or listed.rank == "fluent":
        return 0
    return max(0, needed - linguist.learning(language).dialects.get(dialect, 0))


def ranks_lost(linguist: Linguist, language: str, dialect: str | None, rules: LanguageRules) -> int:
    if dialect is None or not points_missing(linguist, language, dialect, rules):
        return 0
    softened = (
        linguist.learning(language).dialects.get(dialect, 0) >= rules.dialects.standard.points
    )
    return (rules.dialects.standard if softened else _gap(language, dialect, rules)).ranks


def invest_in_dialect(
    linguist: Linguist, language: str, dialect: str, points: int, rules: LanguageRules
) -> Linguist:
    if points > (room := points_missing(linguist, language, dialect, rules)):
        name = find_dialect(language, dialect, rules).name
        raise Refusal("language.dialect_too_many_points", dialect=name, room=room)
    return pay(_adding(linguist, language, dialect, points), points)


def grant_dialect(
    linguist: Linguist, language: str, dialect: str, rules: LanguageRules
) -> Linguist:
    """A native dialect costs nothing."""
    return _adding(linguist, language, dialect, points_missing(linguist, language, dialect, rules))


def _adding(linguist: Linguist, language: str, dialect: str, points: int) -> Linguist:
    held = linguist.learning(language).dialects
    return linguist.changing(language, dialects=held | {dialect: held.get(dialect, 0) + points})


def _gap(language: str, dialect: str, rules: LanguageRules) -> DialectGap:
    unfamiliar = find_dialect(language, dialect, rules).unfamiliar
    return rules.dialects.unfamiliar if unfamiliar else rules.dialects.standard
