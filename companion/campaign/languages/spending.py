"""Spending language points."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.languages.linguists import InLanguage, find_linguist, held_by_checks, store
from companion.campaign.languages.telling import tell_owners
from companion.campaign.party.roster import owner
from companion.rules.fields import Key
from companion.rules.languages import dialects, learning
from companion.rules.languages.linguist import Linguist
from companion.rules.languages.ranks import Rank, rank_name
from companion.rules.languages.standing import require_language, standing
from companion.rules.text import Text


class Invest(InLanguage):
    points: Annotated[int, Field(ge=1, le=1_000_000)]
    dialect: Key | None = None


class LanguageInvested(TypedDict):
    rank: Rank
    """The rank in the language afterwards."""


@command("language.invest", allow=owner)
def invest(tx: Transaction, args: Invest) -> LanguageInvested:
    """Put held points into a language, or into one of its dialects."""
    rules, language = tx.rules.languages, args.language
    before = learner(tx, args.character, language)
    if args.dialect:
        require_language(before, language, rules)
        after = dialects.invest_in_dialect(before, language, args.dialect, args.points, rules)
        name = dialects.spoken_name(language, args.dialect, rules)
        held = tuple(held_by_checks(tx, before, after))
        tell_owners(tx, args.character, "dialect_invested", held, language=name, points=args.points)
    else:
        after = learning.invest(before, language, args.points, rules)
        tell_progress(tx, "invested", before, after, language)
    store(tx, after)
    return {"rank": standing(after, language, rules).rank}


@command("language.lift", allow=owner)
def lift(tx: Transaction, args: InLanguage) -> None:
    """Pay to lift the restriction on a language."""
    before = find_linguist(tx, args.character)
    store(tx, after := learning.lift(before, args.language, tx.rules.languages))
    tell_progress(tx, "lifted", before, after, args.language)


def learner(tx: Transaction, character: str, *languages: str) -> Linguist:
    """A character about to learn these. A GM who does it for them has given leave."""
    linguist = find_linguist(tx, character)
    for language in languages:
        if tx.user.is_gm and tx.rules.languages.language(language).needs_leave:
            linguist = linguist.changing(language, leave=True)
    return linguist


def tell_progress(
    tx: Transaction, key: str, before: Linguist, after: Linguist, language: str, *details: Text
) -> None:
    rules = tx.rules.languages
    unlocked = learning.unlocked(before, after, language, rules)
    wasted = learning.wasted(before, after, language, rules)
    tell_owners(
        tx,
        before.id,
        key,
        details=(*details, *unlocked, *wasted, *held_by_checks(tx, before, after)),
        language=rules.name(language),
        points=before.points - after.points,
        rank=rank_name(standing(after, language, rules).rank),
    )
