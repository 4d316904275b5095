"""The Foundry world that a campaign belongs to, and what happens when the two disagree."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal, NotRequired, Self

from typing_extensions import TypedDict

from companion.campaign.clock import passing as clock
from companion.campaign.engine.effects import outbox
from companion.campaign.engine.effects.outbox import Effect
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.formats.english import template
from companion.campaign.engine.log.undo import lost_in_foundry
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import campaign_entry
from companion.campaign.party.roster import Character, last_name
from companion.rules.change import Change
from companion.rules.clock import TimeChange
from companion.rules.fields import Id, Moment, Seq
from companion.rules.record import Record, Singleton
from companion.rules.report import Audience, Report
from companion.rules.text import Text, moment, text
from companion.rules.vehicles.adoption import Adoption
from companion.rules.vehicles.vehicle import Vehicle

Disagreement = Literal["other_world", "service_restored", "world_restored"]


class World(Singleton):
    stored_as = "world"
    undoable = False

    name: str | None = None
    """Foundry's id for the world; None until one has paired."""
    applied: int = 0
    """The latest outcome whose effects the world has acknowledged."""
    posted: int = 0
    """The latest outcome that has had its chance of a chat card."""
    paused: Disagreement | None = None
    restored_to: int | None = None
    """What a paused world last said it had applied. It forgets that just before it resumes."""
    bound_at: int = 0
    """The outcome from which it counts, since it starts again at 0 whenever it resumes."""
    lost: dict[str, tuple[tuple[int, int], ...]] = {}
    """By world, the first and last of each run of outcomes whose effects it does not have."""

    @cached_property
    def steady(self) -> Self:
        """The module's own progress is shown to nobody."""
        return self.hiding("applied", "posted")

    @property
    def why_paused(self) -> Text | None:
        return text(f"paused.{self.paused}") if self.paused else None


class WorldClaim(Record):
    """What a world says of itself."""

    id: Id
    time: Moment
    epoch: Id | None = None
    applied: Seq = 0


def meet(tx: Transaction, claim: WorldClaim) -> None:
    """Bind the first world that pairs. Pause for any that disagrees with our record of it."""
    world = tx.one(World)
    if world.name is None and not world.paused and claim.epoch in (None, tx.context.epoch):
        _bind(tx, claim)
    else:
        paused = _disagreement(tx, world, claim)
        is_resuming = paused == world.paused and (claim.epoch, claim.applied) == (
            tx.context.epoch,
            0,
        )
        if paused and not is_resuming:
            world = world.but(restored_to=_progress(tx, world, claim))
        tx.put(_with_what_is_back(world, claim).but(paused=paused))


def _progress(tx: Transaction, world: World, claim: WorldClaim) -> int | None:
    """The last outcome that its sheets have, if that can be told."""
    if claim.applied:
        return claim.applied
    if claim.epoch is None:  # it has never been paired
        return 0 if claim.id == world.name else None
    return world.bound_at if claim.epoch == tx.context.epoch else None


def _with_what_is_back(world: World, claim: WorldClaim) -> World:
    """A world that has got partway into a lost run has been restored to a newer backup."""
    runs = world.lost.get(claim.id, ())
    left = tuple((claim.applied + 1 if a <= claim.applied <= z else a, z) for a, z in runs)
    return world if left == runs else world.but(lost=world.lost | {claim.id: left})


def _disagreement(tx: Transaction, world: World, claim: WorldClaim) -> Disagreement | None:
    if world.name not in (None, claim.id):
        return "other_world"
    is_ahead = claim.epoch not in (None, tx.context.epoch) or claim.applied >= tx.seq
    if is_ahead or world.paused == "service_restored":
        return "service_restored"
    return "world_restored" if claim.applied < world.applied else None


def _bind(tx: Transaction, claim: WorldClaim) -> None:
    times = [effect for effect in outbox.waiting(tx) if isinstance(effect.change, TimeChange)]
    outbox.settle_all(tx, ((effect, None) for effect in times))
    clock.adopt(tx, claim.time)
    tx.put(tx.one(World).but(name=claim.id, applied=0, paused=None, bound_at=tx.seq))


def tell_of_discarding(tx: Transaction, effects: Iterable[Effect]) -> None:
    """The chat and the history still show what these effects were to do to a sheet."""
    for target, change in {each.change.target: each.change for each in effects}.items():
        said = text("effect.discarded", name=target_name(tx, change))
        if character := tx.get(Character, target):
            owners = () if character.sheet.npc else character.sheet.owners
            tx.tell(Report(text=said, character=character.id, audience=Audience(users=owners)))
        else:
            tx.tell(Report(text=said, audience=Audience()))


def target_name(state: State, change: Change) -> str:
    """Even if it has since been taken out of play."""
    if found := state.get(Vehicle, change.target) or outbox.mirror_of(state, change):
        return found.name
    return last_name(state, change.target) or template("ui.failure.world")


class Resume(Record):
    world: WorldClaim
    discard: bool


class Resumed(TypedDict):
    epoch: str


@command("effects.resume", allow=gm_only, undoable=False)
def resume(tx: Transaction, args: Resume) -> Resumed:
    """Carry on with this world as it now is, applying or discarding the effects that wait."""
    waiting, before = outbox.waiting(tx), tx.now
    if args.discard:
        outbox.settle_all(tx, ((effect, None) for effect in reversed(waiting)))
    world = tx.one(World)
    if world.paused and world.restored_to is not None and world.restored_to < world.applied:
        runs = (*world.lost.get(args.world.id, ()), (world.restored_to + 1, world.applied))
        tx.put(world.but(lost=world.lost | {args.world.id: runs}))
    _bind(tx, args.world)
    said = text("resumed.discarding" if args.discard else "resumed.applying", count=len(waiting))
    tx.tell(Report(text=said, audience=Audience()))
    if args.discard:
        tell_of_discarding(tx, waiting)
    if tx.now != before:
        moved = text("clock.adopted", before=moment(before), now=moment(tx.now))
        tx.tell(Report(text=moved, audience=Audience(notify="all")))
    tx.put(tx.one(World).but(posted=tx.seq))
    return {"epoch": tx.context.epoch}


@lost_in_foundry.register
def _went_with_a_restore(state: State, seq: int, change: Change) -> bool:
    """The clocks were made to agree on resuming, and the GM may have made an adoption again."""
    world = state.one(World)
    runs = () if isinstance(change, TimeChange | Adoption) else world.lost.get(world.name or "", ())
    return any(first <= seq <= last for first, last in runs)


class OutboxState(TypedDict):
    """Whether changes are reaching Foundry."""

    waiting: NotRequired[int]
    """How many effects Foundry has yet to acknowledge. Only a GM sees it."""
    paused: Text | None


@campaign_entry("foundry", steady=True)
def view(state: State, user: User, key: str) -> OutboxState | None:
    """Players see it only during a pause."""
    if not user.is_gm:
        return {"paused": text("paused.for_players")} if state.one(World).paused else None
    if paused := state.one(World).why_paused:
        paused = text("clock.will_adopt", reason=paused, now=moment(state.now))
    return {"waiting": len(state.all(Effect)), "paused": paused}
