"""Gaining language points and languages: awards, trades and choices."""

from typing import Annotated, Literal

from pydantic import Field

from companion.campaign.engine.commands import Result, command, gm_only
from companion.campaign.engine.turn import Turn
from companion.campaign.languages.linguists import InLanguage, find_linguist, mirror, store
from companion.campaign.languages.spending import learner, tell_progress
from companion.campaign.languages.telling import tell_owners
from companion.campaign.roster import ForCharacter, owner
from companion.rules import formula
from companion.rules.dice import Roll
from companion.rules.fields import Id
from companion.rules.languages import grants
from companion.rules.refusal import Refusal
from companion.rules.text import text


class Award(ForCharacter):
    points: Annotated[int, Field(ge=1, le=1_000_000)]


@command("language.award", allow=gm_only)
def award(turn: Turn, args: Award) -> None:
    """Give a character language points."""
    store(turn, find_linguist(turn, args.character).gaining(args.points))
    tell_owners(turn, args.character, "awarded", points=args.points)


@command("language.discover", allow=gm_only)
def discover(turn: Turn, args: ForCharacter) -> None:
    """Give the points of the Forgotten Language discovery."""
    points = turn.rules.languages.forgotten_language
    store(turn, find_linguist(turn, args.character).gaining(points))
    tell_owners(turn, args.character, "discovered", points=points)


@command("language.grant_choice", allow=gm_only)
def grant_choice(turn: Turn, args: ForCharacter) -> None:
    """Note that a feature grants a language of the player's choice, to take or to trade."""
    linguist = find_linguist(turn, args.character)
    store(turn, linguist.but(choices=linguist.choices + 1))
    tell_owners(turn, args.character, "choice_granted")


@command("language.choose", allow=owner)
def choose(turn: Turn, args: InLanguage) -> None:
    """Take a granted choice as fluency in a language."""
    before = learner(turn, args.character, args.language)
    store(turn, after := grants.choose(before, args.language, turn.rules.languages))
    tell_progress(turn, "chosen", before, after, args.language)


class Trade(ForCharacter):
    language: Id | None = None
    """None trades a granted choice."""
    take: Literal["points", "dice"]


@command("language.trade", allow=owner)
def trade(turn: Turn, args: Trade) -> Result:
    """Give up a granted language for fixed points, or for a roll."""
    rules, linguist = turn.rules.languages, find_linguist(turn, args.character)
    if args.language:
        linguist = grants.give_up(linguist, args.language, rules, approved=turn.user.is_gm)
    else:
        linguist = grants.use_choice(linguist)
    points = rules.trade_points
    rolls: tuple[Roll, ...] = ()
    if args.take == "dice":
        rolls = (formula.read(rules.trade_dice).roll(text("language.points"), turn.dice),)
        points = max(0, rolls[0].total)
    store(turn, linguist := linguist.gaining(points))
    if args.language:
        mirror(turn, linguist, {args.language})
    what = rules.name(args.language) if args.language else text("language.a_choice")
    tell_owners(turn, args.character, "traded", rolls=rolls, language=what, points=points)
    return {"points": points}


@command("language.ask_to_trade", allow=owner)
def ask_to_trade(turn: Turn, args: InLanguage) -> None:
    """Ask the GM for leave to trade a language that a feature names."""
    rules, linguist = turn.rules.languages, find_linguist(turn, args.character)
    grants.give_up(linguist, args.language, rules, approved=True)
    if linguist.learning(args.language).origin != "feature":
        raise Refusal("language.needs_no_approval", language=rules.name(args.language))
    store(turn, linguist.changing(args.language, trade_asked=True))
    tell_owners(turn, args.character, "trade_asked", language=rules.name(args.language))
