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
Runs = tuple[tuple[int, int], ...]
"""The first and last `seq` of each."""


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
    lost: Runs = ()
    """The outcomes whose effects went with a restore of the world."""
    lost_elsewhere: dict[str, Runs] = {}
    """The same, for each world that the campaign has left."""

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
        is_resuming = claim.epoch == tx.context.epoch and not claim.applied
        if paused and not (is_resuming and paused == world.paused):
            world = world.but(restored_to=_progress(tx, world, claim))
        tx.put(_with_what_is_back(world, claim).but(paused=paused))


def _progress(tx: Transaction, world: World, claim: WorldClaim) -> int | None:
    """The last outcome that its sheets have. A 0 from another world or epoch does not say."""
    is_ours = claim.epoch == tx.context.epoch or (claim.epoch, claim.id) == (None, world.name)
    return claim.applied if claim.applied or is_ours else None


def _with_what_is_back(world: World, claim: WorldClaim) -> World:
    """A world that has got partway into a lost run has been restored to a newer backup."""
    got = claim.applied if claim.id == world.name else 0
    lost = tuple((got + 1 if first <= got <= last else first, last) for first, last in world.lost)
    return world if lost == world.lost else world.but(lost=lost)


def _with_what_is_lost(world: World, name: str) -> World:
    """For the world that resumes. One that is new may be a copy, and lacks what its source did."""
    elsewhere = world.lost_elsewhere | {world.name or name: world.lost}
    lost = elsewhere.pop(name, world.lost)
    if world.paused and world.restored_to is not None and world.restored_to < world.applied:
        lost = (*lost, (world.restored_to + 1, world.applied))
    return world.but(lost=lost, lost_elsewhere=elsewhere)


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
    tx.put(tx.one(World).but(name=claim.id, applied=0, paused=None))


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
    tx.put(_with_what_is_lost(tx.one(World), args.world.id))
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
    runs = () if isinstance(change, TimeChange | Adoption) else state.one(World).lost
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
