"""The lease that lets one GM's tab apply effects. It is handed on only if released or expired."""

from companion.campaign.engine.pipeline.commands import Result, command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.foundry.world import World, WorldClaim, meet
from companion.rules.fields import Id
from companion.rules.record import Record, Singleton
from companion.rules.refusal import Refusal


class Lease(Singleton):
    stored_as = "lease"
    undoable = False

    holder: str | None = None


class Renewal(Singleton):
    """When the lease was last renewed. It is never stored: loading a campaign counts as one."""

    at: float | None = None


class ForHolder(Record):
    holder: Id


class Acquire(ForHolder):
    world: WorldClaim


@command("lease.acquire", allow=gm_only, undoable=False)
def acquire(tx: Transaction, args: Acquire) -> Result:
    """Take or renew the lease, if no other tab holds it."""
    held = tx.one(Lease).holder in (None, args.holder) or _expired(tx)
    if held:
        tx.put(Lease(holder=args.holder))
        tx.remember(Renewal(at=tx.context.options.stopwatch()))
        meet(tx, args.world)
    return {
        "held": held,
        "seconds": tx.context.options.lease_seconds,
        "epoch": tx.context.epoch,
        "paused": tx.one(World).why_paused,
    }


@command("lease.release", allow=gm_only, undoable=False)
def release(tx: Transaction, args: ForHolder) -> None:
    """Give the lease up, so that another tab need not wait for it to expire."""
    if tx.one(Lease).holder == args.holder:
        tx.put(Lease())


def lease_holder(tx: Transaction, args: ForHolder) -> None:
    """Only the GM's tab that holds the lease may send it."""
    gm_only(tx)
    if tx.one(Lease).holder != args.holder:
        raise Refusal("lease.not_held")


def _expired(tx: Transaction) -> bool:
    renewed = tx.one(Renewal).at
    options = tx.context.options
    since = tx.context.loaded_at if renewed is None else renewed
    return options.stopwatch() - since > options.lease_seconds
