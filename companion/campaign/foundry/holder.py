"""Which GM's tab holds the lease, and how to reach it."""

from pydantic import InstanceOf

from companion.campaign.engine.pipeline.commands import gm_only
from companion.campaign.engine.pipeline.push import Listener
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.rules.fields import Id, Seq
from companion.rules.record import Record, Singleton
from companion.rules.refusal import Refusal


class Lease(Singleton):
    stored_as = "lease"
    undoable = False

    holder: str | None = None


class Renewal(Singleton):
    """The lease's latest renewal. It is never stored: loading a campaign counts as one."""

    at: float | None = None
    listener: InstanceOf[Listener] | None = None


class FromHolder(Record):
    holder: Id
    """The tab's random name."""
    cards_through: Seq = 0
    """The latest outcome whose chat card the tab has posted."""


def lease_holder(tx: Transaction, args: FromHolder) -> None:
    """Only the GM's tab that holds the lease may send it."""
    gm_only(tx)
    if tx.one(Lease).holder != args.holder:
        raise Refusal("lease.not_held")


def has_expired(tx: Transaction) -> bool:
    renewed, options = tx.one(Renewal).at, tx.context.options
    since = tx.context.loaded_at if renewed is None else renewed
    return options.stopwatch() - since > options.lease_seconds


def holders_connection(tx: Transaction) -> Listener | None:
    """None if nobody holds the lease, or the tab that does has gone quiet or away."""
    listener = tx.one(Renewal).listener
    held = listener in tx.context.listeners and tx.one(Lease).holder and not has_expired(tx)
    return listener if held else None
