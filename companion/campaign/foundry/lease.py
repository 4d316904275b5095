"""The lease that lets one GM's tab apply effects. It is handed on only if released or expired."""

from companion.campaign.engine.commands import Result, command, gm_only
from companion.campaign.engine.turn import Turn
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
def acquire(turn: Turn, args: Acquire) -> Result:
    """Take or renew the lease, if no other tab holds it."""
    held = turn.one(Lease).holder in (None, args.holder) or _expired(turn)
    if held:
        turn.put(Lease(holder=args.holder))
        turn.remember(Renewal(at=turn.venue.options.stopwatch()))
        meet(turn, args.world)
    return {
        "held": held,
        "seconds": turn.venue.options.lease_seconds,
        "epoch": turn.venue.epoch,
        "paused": turn.one(World).why_paused,
    }


@command("lease.release", allow=gm_only, undoable=False)
def release(turn: Turn, args: ForHolder) -> None:
    """Give the lease up, so that another tab need not wait for it to expire."""
    if turn.one(Lease).holder == args.holder:
        turn.put(Lease())


def lease_holder(turn: Turn, args: ForHolder) -> None:
    """Only the GM's tab that holds the lease may send it."""
    gm_only(turn)
    if turn.one(Lease).holder != args.holder:
        raise Refusal("lease.not_held")


def _expired(turn: Turn) -> bool:
    renewed = turn.one(Renewal).at
    options = turn.venue.options
    since = turn.venue.loaded_at if renewed is None else renewed
    return options.stopwatch() - since > options.lease_seconds
