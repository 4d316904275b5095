"""Planning the cheapest way to a list of ranks, and following the plan."""

from typing import Annotated

from pydantic import Field

from companion.campaign.engine.pipeline.commands import Result, command, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.languages.linguists import store
from companion.campaign.languages.spending import learner, tell_progress
from companion.campaign.party.roster import ForCharacter, owner
from companion.rules.fields import Id
from companion.rules.languages import learning, planner
from companion.rules.languages.linguist import Linguist
from companion.rules.languages.ranks import LearnedRank, Rank, highest
from companion.rules.record import Record
from companion.rules.refusal import why_not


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


@query("language.plan", allow=owner)
def plan(tx: Transaction, args: WishList) -> Result:
    """Find the cheapest order. `as_listed` is the cost of the wishes in the order given."""
    rules, wishes = tx.rules.languages, args.ranks()
    linguist, best = _planned(tx, args)
    steps, before = [], linguist
    for step in best.steps:
        after = learning.deepen(before, step.language, step.points, rules)
        wasted = learning.wasted(before, after, step.language, rules)
        steps.append(step._asdict() | {"name": rules.name(step.language), "wasted": wasted})
        before = after
    return {
        "steps": steps,
        "points": best.points,
        "as_listed": planner.in_order(linguist, list(wishes.items()), rules).points,
        "blocked": why_not(learning.pay, linguist, best.points),
    }


@command("language.follow_plan", allow=owner)
def follow_plan(tx: Transaction, args: WishList) -> Result:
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
