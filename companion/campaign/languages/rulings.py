"""What the GM decides about one character's language."""

from collections.abc import Iterator
from typing import Literal

from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.languages.linguists import InLanguage, find_linguist, store
from companion.campaign.languages.spending import tell_progress
from companion.rules.fields import Key
from companion.rules.languages.dialects import find_dialect, grant_dialect
from companion.rules.languages.linguist import Medium
from companion.rules.languages.ranks import LanguageClass, Rank, class_name, height, rank_name
from companion.rules.languages.settings import LanguageRules
from companion.rules.languages.standing import Standing, require_language, standing
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text


class Ruling(InLanguage):
    """What is left out stays as it is."""

    rank: Rank | None = None
    language_class: LanguageClass | Literal["usual"] | None = None
    origin: Literal["culture", "feature", "learned"] | None = None
    leave: bool | None = None
    only: Medium | Literal["unrestricted"] | None = None
    native_dialect: Key | None = None


@command("language.set", allow=gm_only, sets=True)
def set_language(tx: Transaction, args: Ruling) -> None:
    """Set a rank, a class, an origin, leave to learn, a restriction or a native dialect, free."""
    rules, language = tx.rules.languages, args.language
    after = before = find_linguist(tx, args.character)
    require_language(before, language, rules)
    if args.rank:
        after = after.changing(language, rank=args.rank, spare=0, paid_as=None, set_aside=False)
        if args.rank != "fluent":
            after = after.changing(language, origin=None, trade_asked=False)
    if args.origin:
        if after.learning(language).rank != "fluent":
            raise Refusal("language.origin_needs_fluency")
        origin = None if args.origin == "learned" else args.origin
        after = after.changing(language, origin=origin, trade_asked=False)
    if args.language_class:
        set_class = None if args.language_class == "usual" else args.language_class
        after = after.changing(language, set_class=set_class)
    if args.leave is not None:
        after = after.changing(language, leave=args.leave)
    if args.only:
        if not rules.options.granularity:
            raise Refusal("language.granularity_off")
        after = after.changing(language, only=None if args.only == "unrestricted" else args.only)
    if args.native_dialect:
        after = grant_dialect(after, language, args.native_dialect, rules)
    store(tx, after)
    overruled = _overruled(args, standing(after, language, rules))
    tell_progress(tx, "set", before, after, language, *overruled, *_terms(args, rules))


def _overruled(ruling: Ruling, now: Standing) -> Iterator[Text]:
    """Why the rank or the class is not the one that was set."""
    if ruling.language_class not in (None, "usual", now.language_class):
        yield text("language.class_overruled", counts_as=class_name(now.language_class))
    asked, rank = ruling.rank, now.rank
    if asked and asked != rank:
        key = "language.set_above" if height(asked) > height(rank) else "language.set_below"
        yield text(key, asked=rank_name(asked), rank=rank_name(rank))


def _terms(ruling: Ruling, rules: LanguageRules) -> Iterator[Text]:
    """What was ruled besides the rank, in the words of the GM's form."""

    def term(field: str, value: Text | str) -> Text:
        return text("language.ruled", term=text(f"ui.languages.field.{field}"), value=value)

    if ruling.language_class == "usual":
        yield term("language_class", text("ui.languages.class.usual"))
    elif ruling.language_class:
        yield term("language_class", class_name(ruling.language_class))
    if ruling.origin:
        yield term("origin", text(f"ui.languages.origin.{ruling.origin}"))
    if ruling.leave is not None:
        yield term("leave", text("rules.on" if ruling.leave else "rules.off"))
    if ruling.only:
        yield term("only", text(f"ui.languages.only.{ruling.only}"))
    if ruling.native_dialect:
        yield term("dialect", find_dialect(ruling.language, ruling.native_dialect, rules).name)
