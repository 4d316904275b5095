"""Handing effects and chat cards to the tab that holds the lease.

The log is the cards' outbox, so a roll costs no write beyond its own.
"""

from typing import Literal

from typing_extensions import TypedDict

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.effects.outbox import Effect
from companion.campaign.engine.entities.kinds import AnyChange
from companion.campaign.engine.events.signals import committing
from companion.campaign.engine.log.cards import card_of
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE
from companion.campaign.foundry.holder import FromHolder, holders_connection
from companion.campaign.foundry.world import World

MOST_CARDS = 20
"""After a long absence, only this many of the newest are posted."""


class DeliveredEffect(TypedDict):
    id: str
    seq: int
    change: AnyChange


class Work(TypedDict):
    effects: list[DeliveredEffect]
    """At most one for each target. The next follows when this one is acknowledged."""
    cards: list[Outcome]
    """Oldest first, as everyone may see them, since chat reaches everyone."""


class WorkFrame(Work):
    """What a commit has left for the tab that holds the lease."""

    type: Literal["work"]


@committing.connect
def _push_new_work(tx: Transaction, outcome: Outcome) -> None:
    holder = holders_connection(tx)
    if holder is None or tx.one(World).paused:
        return
    effects = [each for each in outbox.next_for_each_target(tx) if _is_new(tx, each)]
    card = card_of(outcome)
    if effects or card:
        work = WorkFrame(type="work", effects=_hand_over(tx, effects), cards=[card] if card else [])
        tx.frames.append((holder, work))


async def outstanding_work(tx: Transaction) -> Work:
    """All that no holder has acknowledged, whether or not one was sent it."""
    newest = await tx.context.log.newest(
        ANYONE,
        after=tx.one(World).posted,
        before=tx.seq,
        limit=MOST_CARDS,
        keep=lambda outcome: card_of(outcome) is not None,
    )
    cards = list(filter(None, map(card_of, reversed(newest))))
    return Work(effects=_hand_over(tx, outbox.next_for_each_target(tx)), cards=cards)


def note_posted(tx: Transaction, args: FromHolder) -> None:
    world = tx.one(World)
    tx.put(world.but(posted=max(world.posted, min(args.cards_through, tx.seq - 1))))


def _is_new(tx: Transaction, effect: Effect) -> bool:
    """Whether it has never been sent, or had failed and is now to be tried again."""
    before = tx.committed.get(Effect, effect.id)
    return not effect.sent or bool(before and before.failure is not None)


def _hand_over(tx: Transaction, effects: list[Effect]) -> list[DeliveredEffect]:
    """From this commit on, undo must assume that they were applied."""
    tx.put(*(effect.but(sent=True) for effect in effects))
    return [{"id": each.id, "seq": each.seq, "change": each.change} for each in effects]
