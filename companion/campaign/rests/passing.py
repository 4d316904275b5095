"""Playing a rest out on the clock."""

from typing import Literal

from typing_extensions import TypedDict

from companion.campaign.clock.passing import pass_time
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import time_passed
from companion.campaign.engine.log import undo
from companion.campaign.engine.log.cards import under_way
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE
from companion.campaign.rests.party import (
    ForRest,
    audience_of,
    end_times,
    join_rest,
    knows_of_any,
    names,
    party,
)
from companion.rules.fields import DAY, Seconds
from companion.rules.refusal import Refusal
from companion.rules.report import Report
from companion.rules.rests.rest import Rest, Rester
from companion.rules.text import text


class Advance(ForRest):
    until: Literal["day", "end"]


class RestAdvanced(TypedDict):
    now: Seconds


@command("rest.advance", allow=gm_only)
def advance(tx: Transaction, args: Advance) -> RestAdvanced:
    """Let a day pass, or all of the rest. It stops at the end, however early tasks make that."""
    rest = join_rest(tx, args.rest)
    require_time_left(tx, rest)
    limit = tx.now + DAY if args.until == "day" else max(end_times(tx, rest).values())
    resting = list(party(tx, rest))
    pass_time(tx, lambda: min(limit, max(end_times(tx, rest).values(), default=tx.now)))
    passed, *caused = tx.reports
    if audience := audience_of(tx, resting):  # to the players it is only time passing
        said = text("rest.went_on", names=names(tx, resting))
        tx.reports.insert(0, Report(text=said, audience=audience).log_only())
    elif not any(map(_is_news, caused)):
        tx.reports[0] = passed.log_only()
    return {"now": tx.now}


def _is_news(report: Report) -> bool:
    return report.on_card and report.audience is None and report.summary_of is None


def require_time_left(state: State, rest: Rest) -> None:
    if all(rester.ready for rester in party(state, rest).values()):
        raise Refusal("rest.time_is_up")


@under_way.register
def _is_under_way(state: State, before: State, key: str) -> bool:
    """Everyone reads its summary, so that comes once a step of the rest leaves only the hidden."""
    rest = state.get(Rest, key)
    if rest is None:
        return False
    return rest == before.get(Rest, key) or knows_of_any(state, ANYONE, rest.members)


@time_passed.connect
def _count_as_rested(tx: Transaction) -> None:
    """Whichever clock it passed on, time spent resting is undone with the whole rest."""
    if tx.now > tx.committed.now:
        for rest in {each.rest for each in tx.committed.all(Rester).values() if not each.ready}:
            undo.count_in(tx, rest)
