"""The durable outbox: changes that wait to be applied in Foundry, in order for each target."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from companion.campaign.engine.effects.mirror import Mirror
from companion.campaign.engine.entities.kinds import AnyChange, entity_kinds
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.pipeline.randomness import new_id
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.rules.change import Change
from companion.rules.record import Entity
from companion.store.commit import receipt


class Effect(Entity):
    stored_as = "effect"
    undoable = False

    seq: int
    position: int
    change: AnyChange
    sent: bool = False
    failure: str | None = None
    reverts: str | None = None
    """An effect that was undone after it was sent. What that really changes decides this one."""


def emit(tx: Transaction, change: Change, *, reverts: str | None = None) -> None:
    """Ask Foundry for a change. Like changes to one target in one command become one effect."""
    if change.empty:
        return
    effect = None if reverts else _open_effect(tx, change)
    if effect:
        effect = effect.but(change=effect.change.then(change))
    else:
        position = len(tx.effects)
        effect = Effect(id=new_id(), seq=tx.seq, position=position, change=change, reverts=reverts)
    _note(tx, effect.id, effect.change)
    tx.put(effect)
    if mirror := mirror_of(tx, change):
        tx.put(mirror.expecting([change]))


def witness(tx: Transaction, change: Change) -> None:
    """Note a change that Foundry has already made, so that undo can take it back."""
    if not change.empty:
        _note(tx, new_id(), change)


def _note(tx: Transaction, effect: str, change: Change) -> None:
    tx.effects[effect] = change
    tx.newest_effects[change.target] = effect


def net_changes(tx: Transaction) -> list[Change]:
    """What a transaction asks of Foundry, and the reverse of what it takes out of the outbox."""
    dropped = (each for key, each in tx.committed.all(Effect).items() if not tx.get(Effect, key))
    return [*tx.effects.values(), *(each.change.inverse() for each in dropped)]


def waiting(state: State) -> list[Effect]:
    """Every effect not yet acknowledged, oldest first."""
    return sorted(state.all(Effect).values(), key=lambda effect: (effect.seq, effect.position))


def next_for_each_target(state: State) -> list[Effect]:
    """One at a time for each target, so that a single marker tells what it has had."""
    oldest: dict[str, Effect] = {}
    for effect in waiting(state):
        oldest.setdefault(effect.change.target, effect)
    return [effect for effect in oldest.values() if effect.failure is None]


def settle(tx: Transaction, effect: Effect, really: Change | None) -> None:
    """Take an effect out of the outbox, with what it `really` changed: None if it never ran."""
    settle_all(tx, [(effect, really)])


def settle_all(tx: Transaction, settled: Iterable[tuple[Effect, Change | None]]) -> None:
    """Settle effects in order. However many there are, the outbox is read only twice."""
    reversals: defaultdict[str | None, list[str]] = defaultdict(list)
    for each in tx.all(Effect).values():
        reversals[each.reverts].append(each.id)
    mirrored = {}
    for effect, really in settled:
        _take_out(tx, effect, really, reversals[effect.id])
        mirrored[effect.change.kind, effect.change.target] = effect.change
    left: defaultdict[str, list[Effect]] = defaultdict(list)
    for each in waiting(tx) if mirrored else ():
        left[each.change.target].append(each)
    for change in mirrored.values():
        if mirror := mirror_of(tx, change):
            _reflect(tx, mirror, left[mirror.id])


def _take_out(tx: Transaction, effect: Effect, really: Change | None, reversals: list[str]) -> None:
    tx.remove(Effect, effect.id)
    if really != effect.change:
        tx.rows.append(receipt(effect.id, encoded(really).decode()))
    for reversal in filter(None, (tx.get(Effect, key) for key in reversals)):
        if really is None or really.empty:
            tx.remove(Effect, reversal.id)
        else:
            tx.put(reversal.but(change=really.inverse(), reverts=None))
    if mirror := mirror_of(tx, effect.change):
        if mirror.counts(effect.seq):
            if really is None:
                mirror = mirror.but(
                    snapshot=mirror.changed(mirror.snapshot, effect.change.inverse())
                )
        elif really and mirror.marker != effect.id:
            mirror = mirror.but(snapshot=mirror.changed(mirror.snapshot, really), marker=effect.id)
        # The outbox can no longer correct a copy that counts what never ran, or lacks what did.
        stale = (effect.seq, tx.seq) if really is None else (0, effect.seq)
        tx.put(mirror.outdating(*stale))


def reflect(tx: Transaction, mirror: Mirror) -> None:
    """Store a mirror as its snapshot plus the waiting effects that it does not yet include."""
    _reflect(tx, mirror, waiting(tx))


def _reflect(tx: Transaction, mirror: Mirror, effects: list[Effect]) -> None:
    unapplied = (
        effect.change
        for effect in effects
        if isinstance(effect.change, mirror.follows)
        and effect.change.target == mirror.id
        and effect.id != mirror.marker
        and not mirror.counts(effect.seq)
    )
    tx.put(mirror.but(expected=None).expecting(unapplied))


def mirror_of(state: State, change: Change) -> Mirror | None:
    kind = _mirror_kinds().get(type(change))
    return state.get(kind, change.target) if kind else None


@cache
def _mirror_kinds() -> dict[type[Change], type[Mirror]]:
    return {kind.follows: kind for kind in entity_kinds().values() if issubclass(kind, Mirror)}


def _open_effect(tx: Transaction, change: Change) -> Effect | None:
    """This transaction's latest effect on the same target, if the change can join it."""
    latest = tx.newest_effects.get(change.target)
    effect = tx.get(Effect, latest) if latest else None
    return effect if effect and effect.change.kind == change.kind and not effect.reverts else None
