"""Ending a rest early."""

from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.rests.camp import roll_for_camp
from companion.campaign.rests.ending import earn_short_rest, leave
from companion.campaign.rests.party import (
    ForSome,
    chosen_among,
    join_rest,
    member,
    names,
    owner_of_each,
)
from companion.rules.refusal import Refusal
from companion.rules.report import Report
from companion.rules.rests.rest import counts_as_short
from companion.rules.text import text


@command("rest.interrupt", allow=owner_of_each)
def interrupt(tx: Transaction, args: ForSome) -> None:
    """End a rest early, by default for everyone in it whom the sender may act for."""
    rest = join_rest(tx, args.rest)
    resters = [member(tx, rest, key) for key in chosen_among(tx, rest.members, args)]
    resting = [rester for rester in resters if not rester.ready]
    if not resting:
        raise Refusal("rest.nobody_resting")
    rested = [each for each in resting if counts_as_short(rest, each, tx.now)]
    unrested = [each.id for each in resting if each not in rested]
    # What a rest gives depends on the camp, and those who leave had a hand in making it.
    roll_for_camp(tx, rest, rest.members if rested else unrested)
    if rested:
        tx.tell(Report(text=text("rest.cut_short", names=names(tx, (r.id for r in rested)))))
        earn_short_rest(tx, rest, rested)
    if unrested:
        tx.tell(Report(text=text("rest.abandoned", names=names(tx, unrested))))
        for key in unrested:
            leave(tx, key)
