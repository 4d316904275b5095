"""Ending a rest early."""

from companion.campaign.clock.world_time import require_no_jump
from companion.campaign.engine.effects import outbox
from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.gains import gains_report
from companion.campaign.party.roster import find_character, is_living
from companion.campaign.rests.camp import roll_for_camp
from companion.campaign.rests.combat import disturbance_of
from companion.campaign.rests.ending import earn_short_rest, leave_unrested, left_out_as_dead
from companion.campaign.rests.party import (
    ForSome,
    chosen_among,
    dice_of,
    join_rest,
    member,
    names,
    owner_of_each,
)
from companion.rules.recharging import recharge
from companion.rules.refusal import Refusal
from companion.rules.report import Report
from companion.rules.rests import short_rest
from companion.rules.rests.rest import Rest, Rester, counts_as_short
from companion.rules.sheet_change import SheetChange
from companion.rules.text import text


@command("rest.interrupt", allow=owner_of_each)
def interrupt(tx: Transaction, args: ForSome) -> None:
    """End a rest early, by default for everyone in it whom the sender may act for."""
    require_no_jump(tx)
    rest = join_rest(tx, args.rest)
    resters = [member(tx, rest, key) for key in chosen_among(tx, rest.members, args)]
    resting = [rester for rester in resters if not rester.ready]
    if not resting:
        raise Refusal("rest.nobody_resting")
    living = [each for each in resting if is_living(tx, each.id)]
    rested = [each for each in living if counts_as_short(rest, each, tx.now)]
    unrested = [each.id for each in living if each not in rested]
    # What a rest gives depends on the camp, and those who leave had a hand in making it.
    rest = roll_for_camp(tx, rest, rest.members if rested else unrested)
    if rested:
        tx.tell(Report(text=text("rest.cut_short", names=names(tx, (r.id for r in rested)))))
        earn_short_rest(tx, rest, rested)
        for each in rested:
            if disturbance_of(tx, each):
                _recharge_for_the_fight(tx, rest, each.id)
    if unrested:
        tx.tell(Report(text=text("rest.abandoned", names=names(tx, unrested))))
        for key in unrested:
            leave_unrested(tx, key)
    for dead in (each.id for each in resting if each not in living):
        tx.tell(left_out_as_dead(tx, dead))
        leave_unrested(tx, dead)


def _recharge_for_the_fight(tx: Transaction, rest: Rest, key: str) -> None:
    """What needs no choice comes at once, so that the prompt can wait until the combat ends."""
    character, rester = find_character(tx, key), tx.get(Rester, key)
    if rester is None:
        return
    tx.put(rester.but(recharged=True))
    pools, rolls = recharge(short_rest.returns(rest, character.sheet), dice_of(tx, key))
    change = SheetChange(character=key, pools=pools)
    tx.tell(gains_report(text("rest.recharged", name=character.name), character, change, rolls))
    outbox.emit(tx, change)
