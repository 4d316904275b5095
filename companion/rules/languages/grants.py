"""Fluency that a culture or a feature grants, and trading it for points."""

from collections.abc import Iterable

from companion.rules.languages.learning import require_learnable
from companion.rules.languages.linguist import Linguist, Origin
from companion.rules.languages.settings import LanguageRules
from companion.rules.languages.standing import class_of, require_language
from companion.rules.refusal import Refusal


def seeded(character: str, listed: Iterable[str], rules: LanguageRules) -> Linguist:
    """A sheet does not say where a language came from. An unfamiliar one counts as a feature's."""
    linguist = Linguist(id=character)
    for language in listed:
        origin: Origin = "feature" if rules.language(language).unfamiliar else "culture"
        linguist = granted(linguist, language, origin)
    return linguist


def granted(linguist: Linguist, language: str, origin: Origin | None) -> Linguist:
    return linguist.changing(
        language, rank="fluent", spare=0, paid_as=None, origin=origin, only=None, set_aside=False
    )


def withdrawn(linguist: Linguist, language: str) -> Linguist:
    return linguist.changing(
        language, rank="non_proficient", spare=0, origin=None, trade_asked=False, set_aside=True
    )


def give_up(linguist: Linguist, language: str, rules: LanguageRules, *, approved: bool) -> Linguist:
    """The character without a language that they trade."""
    require_language(linguist, language, rules)
    name, origin = rules.name(language), linguist.learning(language).origin
    if origin is None:
        raise Refusal("language.not_granted", language=name)
    others = [each.origin for key, each in linguist.languages.items() if key != language]
    if not any(others) or (origin == "culture" and "culture" not in others):
        raise Refusal("language.last_native", language=name)

    after = withdrawn(linguist, language)
    for relative in rules.relatives(language):
        learning = after.learning(relative)
        if relative == language or not learning.paid_as or learning.origin:
            continue
        # Judged as if unlearned, since a fluent language is familiar by itself.
        then, now = (
            class_of(withdrawn(each, relative), relative, rules) for each in (linguist, after)
        )
        if learning.paid_as == then != now:
            raise Refusal("language.relied_on", language=name, relative=rules.name(relative))
    if origin == "feature" and not approved:
        raise Refusal("language.needs_approval", language=name)
    return after


def use_choice(linguist: Linguist) -> Linguist:
    if not linguist.choices:
        raise Refusal("language.no_choice")
    return linguist.but(choices=linguist.choices - 1)


def choose(linguist: Linguist, language: str, rules: LanguageRules) -> Linguist:
    """Take a language of the player's choice as fluent. Once chosen, it cannot be traded."""
    require_learnable(linguist, language, rules)
    if linguist.learning(language).rank == "fluent":
        raise Refusal("language.already_fluent", language=rules.name(language))
    return granted(use_choice(linguist), language, None)
