"""What each choice in one language would do, before the player makes it."""

from typing_extensions import TypedDict

from companion.campaign.engine.pipeline.commands import query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.languages.linguists import find_speaker
from companion.campaign.languages.pushing import LanguageCheck, language_test, require_able_to_push
from companion.campaign.languages.spending import learner
from companion.campaign.party.roster import owner
from companion.rules.dice import Modifier
from companion.rules.languages import dialects, grants, learning
from companion.rules.languages.linguist import Linguist
from companion.rules.languages.ranks import RANKS, Rank, at_least, height
from companion.rules.languages.settings import LanguageRules
from companion.rules.languages.speaker import Speaker, effect_on_checks, rank_met
from companion.rules.languages.standing import cost_of, restriction, standing
from companion.rules.refusal import why_not
from companion.rules.text import Text


class RankChance(TypedDict):
    rank: Rank
    dc: int | None
    """Null for a rank that has no DC."""
    chance: float
    """From 0 to 1, that the check gives exactly this rank."""


class LanguageOdds(TypedDict):
    """What a language check could do."""

    relied_on: Rank
    """The rank without a check."""
    rank: Rank
    """The rank just now, with this scene's check."""
    effect: Text
    """What that rank does to checks made in the language."""
    modifiers: tuple[Modifier, ...]
    bonus: int
    ranks: list[RankChance]
    worse: float
    """The chance of a rank below `relied_on`."""
    same: float
    better: float
    blocked: Text | None


class LanguagePurchase(TypedDict):
    """What investing so many points would give."""

    points: int
    rank: Rank | None
    """Null if it reaches no new rank."""
    bonus: int
    unlocked: list[Text]
    """What it does to the class of the language's relatives."""
    wasted: list[Text]
    """The points in its relatives that it takes away."""
    blocked: Text | None


class DialectPurchase(TypedDict):
    dialect: str
    name: str
    ranks_lost: int
    """By how many ranks the dialect is worse than its language, until it is learned."""
    missing: int
    """The points still needed to learn it."""
    blocked: Text | None


class RestrictionLift(TypedDict):
    points: int
    """What it costs to lift the restriction."""
    wasted: list[Text]
    blocked: Text | None


class LanguageTradeOffer(TypedDict):
    blocked: Text | None
    needs_approval: bool
    """Whether the sender must first ask the GM."""
    asked: bool


class LanguagePreview(TypedDict):
    push: LanguageOdds
    purchases: list[LanguagePurchase]
    dialects: list[DialectPurchase]
    lift: RestrictionLift | None
    """Null unless the language is restricted to one medium."""
    trade: LanguageTradeOffer | None
    """Null unless the language was granted."""
    choose_blocked: Text | None
    """Why it cannot be taken as a granted choice."""
    choose_wasted: list[Text]


@query("language.preview", allow=owner)
def preview(tx: Transaction, args: LanguageCheck) -> LanguagePreview:
    """Read the purchases, the trade and the odds of a check that a language offers."""
    rules, language = tx.rules.languages, args.language
    linguist = learner(tx, args.character, language)
    return {
        "push": _push(tx, find_speaker(tx, args.character), args),
        "purchases": _purchases(linguist, language, rules),
        "dialects": _dialects(linguist, language, rules),
        "lift": _lift(linguist, language, rules),
        "trade": _trade(linguist, language, rules, is_gm=tx.user.is_gm),
        "choose_blocked": why_not(grants.choose, linguist, language, rules),
        "choose_wasted": learning.wasted(
            linguist, grants.granted(linguist, language, None), language, rules
        ),
    }


def _push(tx: Transaction, speaker: Speaker, args: LanguageCheck) -> LanguageOdds:
    test, dcs = language_test(tx, speaker, args), speaker.dcs(args.language)
    odds, relied_on = test.odds(), speaker.relied_on(args.language, args.dialect)
    met = {total: rank_met(total, dcs) for total in odds.ways}
    chances = {
        rank: odds.chance(lambda total, rank=rank: met[total] == rank)  # type: ignore[misc]
        for rank in RANKS
    }
    now = speaker.rank(args.language, args.dialect)
    return {
        "relied_on": relied_on,
        "rank": now,
        "effect": effect_on_checks(now, speaker.rules),
        "modifiers": test.modifiers,
        "bonus": test.bonus,
        "ranks": [{"rank": r, "dc": dcs.get(r), "chance": float(chances[r])} for r in RANKS],
        "worse": float(sum(chances[rank] for rank in RANKS[: height(relied_on)])),
        "same": float(chances[relied_on]),
        "better": float(sum(chances[rank] for rank in RANKS[height(relied_on) + 1 :])),
        "blocked": why_not(require_able_to_push, tx, speaker, args.language),
    }


def _purchases(linguist: Linguist, language: str, rules: LanguageRules) -> list[LanguagePurchase]:
    """Each higher rank, and all the points held if they fall short of the next."""
    now = standing(linguist, language, rules)
    reachable = (rank for rank in RANKS if at_least(rules.ceiling(language), rank))
    costs = [cost for rank in reachable if (cost := cost_of(rank, now, rules))]
    if costs and 0 < linguist.points < costs[0]:
        costs.insert(0, linguist.points)
    permitted = linguist.changing(language, leave=True)
    purchases: list[LanguagePurchase] = []
    for points in costs:
        after = learning.deepen(permitted, language, points, rules)
        reached = standing(after, language, rules)
        purchases.append(
            {
                "points": points,
                "rank": reached.rank if reached.rank != now.rank else None,
                "bonus": reached.bonus,
                "unlocked": learning.unlocked(linguist, after, language, rules),
                "wasted": learning.wasted(linguist, after, language, rules),
                "blocked": why_not(learning.invest, linguist, language, points, rules),
            }
        )
    return purchases


def _dialects(linguist: Linguist, language: str, rules: LanguageRules) -> list[DialectPurchase]:
    return [
        {
            "dialect": key,
            "name": dialect.name,
            "ranks_lost": dialects.ranks_lost(linguist, language, key, rules),
            "missing": dialects.points_missing(linguist, language, key, rules),
            "blocked": why_not(dialects.invest_in_dialect, linguist, language, key, 1, rules),
        }
        for key, dialect in rules.dialects_of(language).items()
    ]


def _lift(linguist: Linguist, language: str, rules: LanguageRules) -> RestrictionLift | None:
    if not restriction(linguist, language, rules):
        return None
    points = learning.lifting_cost(linguist, language, rules)
    after = learning.lift(linguist.but(points=points), language, rules)
    return {
        "points": points,
        "wasted": learning.wasted(linguist, after, language, rules),
        "blocked": why_not(learning.lift, linguist, language, rules),
    }


def _trade(
    linguist: Linguist, language: str, rules: LanguageRules, *, is_gm: bool
) -> LanguageTradeOffer | None:
    known = linguist.learning(language)
    if not known.origin:
        return None
    return {
        "blocked": why_not(grants.give_up, linguist, language, rules, approved=True),
        "needs_approval": known.origin == "feature" and not is_gm,
        "asked": known.trade_asked,
    }
