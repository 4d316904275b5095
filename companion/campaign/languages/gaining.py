"""Gaining language points and languages: awards, trades and choices."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.languages.linguists import (
    InLanguage,
    find_linguist,
    held_by_checks,
    mirror,
    store,
)
from companion.campaign.languages.renaming import stored_keys
from companion.campaign.languages.spending import learner, tell_progress
from companion.campaign.languages.telling import tell_owners
from companion.campaign.party.roster import ForCharacter, owner
from companion.rules import formula
from companion.rules.dice import Roll
from companion.rules.fields import Id
from companion.rules.languages import grants
from companion.rules.refusal import Refusal
from companion.rules.text import text


class Award(ForCharacter):
    points: Annotated[int, Field(ge=1, le=1_000_000)]


@command("language.award", allow=gm_only)
def award(tx: Transaction, args: Award) -> None:
    """Give a character language points."""
    store(tx, find_linguist(tx, args.character).gaining(args.points))
    tell_owners(tx, args.character, "awarded", points=args.points)


@command("language.discover", allow=gm_only)
def discover(tx: Transaction, args: ForCharacter) -> None:
    """Give the points of the Forgotten Language discovery."""
    points = tx.rules.languages.forgotten_language
    store(tx, find_linguist(tx, args.character).gaining(points))
    tell_owners(tx, args.character, "discovered", points=points)


@command("language.grant_choice", allow=gm_only)
def grant_choice(tx: Transaction, args: ForCharacter) -> None:
    """Note that a feature grants a language of the player's choice, to take or to trade."""
    linguist = find_linguist(tx, args.character)
    store(tx, linguist.but(choices=linguist.choices + 1))
    tell_owners(tx, args.character, "choice_granted")


@command("language.choose", allow=owner)
def choose(tx: Transaction, args: InLanguage) -> None:
    """Take a granted choice as fluency in a language."""
    before = learner(tx, args.character, args.language)
    store(tx, after := grants.choose(before, args.language, tx.rules.languages))
    tell_progress(tx, "chosen", before, after, args.language)


class Trade(ForCharacter):
    language: Id | None = None
    """Without one, a granted choice is traded."""
    take: Literal["points", "dice"]


class LanguageTraded(TypedDict):
    points: int
    """The language points gained."""


@command("language.trade", allow=owner)
def trade(tx: Transaction, args: Trade) -> LanguageTraded:
    """Give up a granted language for fixed points, or for a roll."""
    rules, linguist = tx.rules.languages, find_linguist(tx, args.character)
    if args.language:
        linguist = grants.give_up(linguist, args.language, rules, approved=tx.user.is_gm)
        for language, kept in linguist.languages.items():
            if kept.origin:  # one native language must stay
                for key in stored_keys(tx, linguist.id, language):
                    tx.rely_on(linguist, part=f"languages.{key}.origin")
    else:
        linguist = grants.use_choice(linguist)
    points = rules.trade_points
    rolls: tuple[Roll, ...] = ()
    if args.take == "dice":
        rolls = (formula.read(rules.trade_dice).roll(text("language.points"), tx.dice),)
        points = max(0, rolls[0].total)
    store(tx, linguist := linguist.gaining(points))
    if args.language:
        mirror(tx, linguist, {args.language})
    what = rules.name(args.language) if args.language else text("language.a_choice")
    held = tuple(held_by_checks(tx, find_linguist(tx.committed, args.character), linguist))
    tell_owners(tx, args.character, "traded", held, rolls, language=what, points=points)
    return {"points": points}


@command("language.ask_to_trade", allow=owner, sets=True)
def ask_to_trade(tx: Transaction, args: InLanguage) -> None:
    """Ask the GM for leave to trade a language that a feature names."""
    rules, linguist = tx.rules.languages, find_linguist(tx, args.character)
    grants.give_up(linguist, args.language, rules, approved=True)
    if linguist.learning(args.language).origin != "feature":
        raise Refusal("language.needs_no_approval", language=rules.name(args.language))
    store(tx, linguist.changing(args.language, trade_asked=True))
    tell_owners(tx, args.character, "trade_asked", language=rules.name(args.language))
