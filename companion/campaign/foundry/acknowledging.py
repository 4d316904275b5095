"""Hearing what became of effects, and settling those that failed."""

from collections.abc import Iterable, Iterator

from typing_extensions import TypedDict

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.effects.outbox import Effect
from companion.campaign.engine.entities.kinds import AnyChange
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import section
from companion.campaign.foundry.delivery import note_posted
from companion.campaign.foundry.holder import FromHolder, lease_holder
from companion.campaign.foundry.world import World, target_name, tell_of_discarding
from companion.rules.change import Change
from companion.rules.fields import Id, Prose
from companion.rules.record import Record
from companion.rules.refusal import Refusal


class Applied(Record):
    id: Id
    change: AnyChange | None = None
    """What really changed, if not exactly what was asked."""


class Failed(Record):
    id: Id
    reason: Prose


class Acknowledge(FromHolder):
    applied: tuple[Applied, ...] = ()
    failed: tuple[Failed, ...] = ()


@command("effects.acknowledge", allow=lease_holder, undoable=False)
def acknowledge(tx: Transaction, args: Acknowledge) -> None:
    """Say which effects were applied or failed. One that is no longer waiting is passed over."""
    world = tx.one(World)
    named = filter(None, (tx.get(Effect, each.id) for each in args.applied))
    world = world.but(applied=max([world.applied, *(effect.seq for effect in named)]))
    outbox.settle_all(tx, _still_waiting(tx, args.applied))
    for failed in args.failed:
        if effect := tx.get(Effect, failed.id):
            tx.put(effect.but(failure=failed.reason))
    tx.put(world)
    note_posted(tx, args)


def _still_waiting(tx: Transaction, said: Iterable[Applied]) -> Iterator[tuple[Effect, Change]]:
    """Each is read only when its turn comes, since settling one may change its reversal."""
    for applied in said:
        if effect := tx.get(Effect, applied.id):
            really = applied.change or effect.change
            if (really.kind, really.target) != (effect.change.kind, effect.change.target):
                raise Refusal("effect.wrong_target")
            yield effect, really


class ForEffect(Record):
    effect: Id


@command("effects.retry", allow=gm_only, undoable=False)
def retry(tx: Transaction, args: ForEffect) -> None:
    """Have a failed effect tried again."""
    tx.put(_failed(tx, args.effect).but(failure=None))


@command("effects.discard", allow=gm_only, undoable=False)
def discard(tx: Transaction, args: ForEffect) -> None:
    """Give up on a failed effect, so that later ones for its target can go on."""
    effect = _failed(tx, args.effect)
    outbox.settle(tx, effect, None)
    tell_of_discarding(tx, [effect])


def _failed(state: State, key: str) -> Effect:
    effect = state.get(Effect, key)
    if effect is None or effect.failure is None:
        raise Refusal("effect.not_failed")
    return effect


class Failure(TypedDict):
    """An effect that could not be applied. Only a GM sees it."""

    id: str
    name: str
    """Of its target."""
    reason: str


@section("failures", of=Effect)
def view(state: State, user: User, key: str) -> Failure | None:
    """An effect that could not be applied. Only GMs see it."""
    effect = state.get(Effect, key)
    if effect is None or effect.failure is None or not user.is_gm:
        return None
    return {"id": key, "name": target_name(state, effect.change), "reason": effect.failure}
