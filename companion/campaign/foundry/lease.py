"""The lease that lets one GM's tab apply effects. It is handed on only if released or expired."""

from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.foundry.delivery import Work, note_posted, outstanding_work
from companion.campaign.foundry.holder import (
    FromHolder,
    Lease,
    Renewal,
    has_expired,
    holders_connection,
)
from companion.campaign.foundry.world import World, WorldClaim, meet
from companion.rules.refusal import Refusal
from companion.rules.text import Text


class Acquire(FromHolder):
    world: WorldClaim


class LeaseAnswer(Work):
    """If the lease is held, this has all the work that the holder has yet to acknowledge."""

    held: bool
    seconds: float
    """How long the lease lasts. Ask again to renew it."""
    epoch: str
    paused: Text | None
    """Why the outbox is stopped, if it is."""


@command("lease.acquire", allow=gm_only, undoable=False)
async def acquire(tx: Transaction, args: Acquire) -> LeaseAnswer:
    """Take or renew the lease, if no other tab holds it. New work is pushed to this connection."""
    work = Work(effects=[], cards=[])
    free = tx.one(Lease).holder in (None, args.holder) or has_expired(tx)
    if held := free and not tx.user.unpaired:
        tx.put(Lease(holder=args.holder))
        tx.remember(Renewal(at=tx.context.options.stopwatch(), listener=tx.listener))
        meet(tx, args.world)
        if not tx.one(World).paused:
            note_posted(tx, args)
            work = await outstanding_work(tx)
    elif not tx.user.unpaired:
        _meet_without_lease(tx, args.world)
    return {
        **work,
        "held": held,
        "seconds": tx.context.options.lease_seconds,
        "epoch": tx.context.epoch,
        "paused": tx.one(World).why_paused,
    }


def _meet_without_lease(tx: Transaction, claim: WorldClaim) -> None:
    """While the holder is there, it speaks for the world, and another tab may be behind it."""
    world = tx.one(World)
    if holders_connection(tx) is None:
        meet(tx, claim)
    elif claim.id != world.name and not world.paused:
        raise Refusal("lease.other_world")


@command("lease.release", allow=gm_only, undoable=False)
def release(tx: Transaction, args: FromHolder) -> None:
    """Give the lease up, so that another tab need not wait for it to expire."""
    if tx.one(Lease).holder == args.holder:
        note_posted(tx, args)
        tx.put(Lease())
