"""Planning the cheapest way to a list of ranks, and following the plan."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.engine.pipeline.commands import command, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.languages.linguists import store
from companion.campaign.languages.spending import learner, tell_progress
from companion.campaign.party.roster import ForCharacter, owner
from companion.rules.fields import Id
from companion.rules.languages import learning, planner
from companion.rules.languages.linguist import Linguist
from companion.rules.languages.ranks import LanguageClass, LearnedRank, Rank, highest
from companion.rules.record import Record
from companion.rules.refusal import why_not
from companion.rules.text import Text


class Wish(Record):
    language: Id
    rank: LearnedRank


class WishList(ForCharacter):
    wishes: Annotated[tuple[Wish, ...], Field(min_length=1, max_length=100)]

    def ranks(self) -> dict[str, Rank]:
        wanted: dict[str, Rank] = {}
        for wish in self.wishes:
            wanted[wish.language] = highest(wish.rank, wanted.get(wish.language, wish.rank))
        return wanted


class LanguagePlanStep(TypedDict):
    """One purchase, which takes a language to a rank."""

    language: str
    rank: Rank
    points: int
    paid_as: LanguageClass
    name: str
    wasted: list[Text]
    """The points in its relatives that it takes away."""


class LanguagePlan(TypedDict):
    steps: list[LanguagePlanStep]
    points: int
    """The cost of all the steps."""
    as_listed: int
    """The cost of the wishes in the order given."""
    blocked: Text | None
    """Why the character cannot follow it now."""


@query("language.plan", allow=owner, lengthy=True)
def plan(tx: Transaction, args: WishList) -> LanguagePlan:
    """Find the cheapest order in which to reach some ranks."""
    rules, wishes = tx.rules.languages, args.ranks()
    linguist, best = _planned(tx, args)
    steps: list[LanguagePlanStep] = []
    before = linguist
    for step in best.steps:
        after = learning.deepen(before, step.language, step.points, rules)
        steps.append(
            {
                "language": step.language,
                "rank": step.rank,
                "points": step.points,
                "paid_as": step.paid_as,
                "name": rules.name(step.language),
                "wasted": learning.wasted(before, after, step.language, rules),
            }
        )
        before = after
    return {
        "steps": steps,
        "points": best.points,
        "as_listed": planner.in_order(linguist, list(wishes.items()), rules).points,
        "blocked": why_not(learning.pay, linguist, best.points),
    }


class LanguagePlanFollowed(TypedDict):
    points: int
    """The language points spent."""


@command("language.follow_plan", allow=owner, lengthy=True)
def follow_plan(tx: Transaction, args: WishList) -> LanguagePlanFollowed:
    """Make every purchase of the cheapest plan, or none."""
    before, best = _planned(tx, args)
    learning.pay(before, best.points)
    for step in best.steps:
        after = learning.invest(before, step.language, step.points, tx.rules.languages)
        tell_progress(tx, "invested", before, after, step.language)
        before = after
    store(tx, before)
    return {"points": best.points}


def _planned(tx: Transaction, args: WishList) -> tuple[Linguist, planner.Plan]:
    wishes = args.ranks()
    linguist = learner(tx, args.character, *wishes)
    return linguist, planner.cheapest(linguist, wishes, tx.rules.languages)
