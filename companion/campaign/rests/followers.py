"""A party's NPCs and mounts, who recover when the party does."""

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.gains import gains_report
from companion.campaign.party.roster import Character, find_living, is_living
from companion.campaign.rests.party import dice_of
from companion.rules.recharging import recharge
from companion.rules.rests import aftermath, havens, long_rest, short_rest
from companion.rules.rests.rest import Rest, Rester, ends_at
from companion.rules.rests.settings import Kind
from companion.rules.sheet_change import SheetChange
from companion.rules.text import text


def rest_followers(tx: Transaction, finisher: Rester, kind: Kind | None) -> None:
    """They rest with the first member to finish the whole rest, which a trance is not.

    If nobody does, they have a short rest with the last to leave, even one who gains no `kind`.
    """
    rest = tx.get(Rest, finisher.rest)
    if not rest or not rest.followers:
        return
    whole = kind == rest.kind and tx.now >= ends_at(rest, finisher.but(trance=None))
    too_brief = kind is None and tx.now - rest.started_at < rest.place.length("short")
    if not whole and (too_brief or len(rest.members) > 1):
        return
    for follower in rest.followers:
        if is_living(tx, follower) and not tx.get(Rester, follower):
            _recover(tx, rest, rest.kind if whole else "short", find_living(tx, follower))
    tx.put(rest.but(followers=()))


def _recover(tx: Transaction, rest: Rest, kind: Kind, follower: Character) -> None:
    key, sheet, dice = follower.id, follower.sheet, dice_of(tx, follower.id)
    if kind == "long":
        change, rolls = long_rest.recover(rest, key, sheet, dice)
        change = change.then(havens.strain(rest, key, sheet, starving=False))
    else:
        pools, rolls = recharge(short_rest.returns(rest, sheet), dice)
        change = SheetChange(character=key, pools=pools)
    headline = text(f"rest.finished.{kind}", name=sheet.name)
    tx.tell(gains_report(headline, follower, change, rolls).but(summary_of=rest.id))
    outbox.emit(tx, aftermath.as_a_rest(change, rest, kind))
