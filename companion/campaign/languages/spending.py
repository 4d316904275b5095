"""Spending language points."""

from typing import Annotated

from pydantic import Field

from companion.campaign.engine.commands import Result, command
from companion.campaign.engine.turn import Turn
from companion.campaign.languages.linguists import InLanguage, find_linguist, store
from companion.campaign.languages.telling import tell_owners
from companion.campaign.roster import owner
from companion.rules.fields import Key
from companion.rules.languages import dialects, learning
from companion.rules.languages.linguist import Linguist
from companion.rules.languages.ranks import rank_name
from companion.rules.languages.standing import require_language, standing


class Invest(InLanguage):
    points: Annotated[int, Field(ge=1, le=1_000_000)]
    dialect: Key | None = None


@command("language.invest", allow=owner)
def invest(turn: Turn, args: Invest) -> Result:
    """Put held points into a language, or into one of its dialects."""
    rules, language = turn.rules.languages, args.language
    before = learner(turn, args.character, language)
    if args.dialect:
        require_language(before, language, rules)
        after = dialects.invest_in_dialect(before, language, args.dialect, args.points, rules)
        name = dialects.spoken_name(language, args.dialect, rules)
        tell_owners(turn, args.character, "dialect_invested", language=name, points=args.points)
    else:
        after = learning.invest(before, language, args.points, rules)
        tell_progress(turn, "invested", before, after, language)
    store(turn, after)
    return {"rank": standing(after, language, rules).rank}


@command("language.lift", allow=owner)
def lift(turn: Turn, args: InLanguage) -> None:
    """Pay to lift the restriction on a language."""
    before = find_linguist(turn, args.character)
    store(turn, after := learning.lift(before, args.language, turn.rules.languages))
    tell_progress(turn, "lifted", before, after, args.language)


def learner(turn: Turn, character: str, *languages: str) -> Linguist:
    """A character about to learn these. A GM who does it for them has given leave."""
    linguist = find_linguist(turn, character)
    for language in languages:
        if turn.user.is_gm and turn.rules.languages.language(language).needs_leave:
            linguist = linguist.changing(language, leave=True)
    return linguist


def tell_progress(turn: Turn, key: str, before: Linguist, after: Linguist, language: str) -> None:
    rules = turn.rules.languages
    unlocked = learning.unlocked(before, after, language, rules)
    tell_owners(
        turn,
        before.id,
        key,
        details=(*unlocked, *learning.wasted(before, after, language, rules)),
        language=rules.name(language),
        points=before.points - after.points,
        rank=rank_name(standing(after, language, rules).rank),
    )
