"""Generic undo: restore the entities that an outcome changed, and take back its effects."""

import heapq
from collections.abc import Collection, Sequence

from pydantic import TypeAdapter

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.effects.outbox import Effect
from companion.campaign.engine.entities.kinds import AnyChange, entity_kinds, read_entity
from companion.campaign.engine.entities.state import Changes, Key, State
from companion.campaign.engine.events.hooks import Hook
from companion.campaign.engine.log import parts
from companion.campaign.engine.log.outcome import Journal, Outcome
from companion.campaign.engine.log.parts import WHOLE, FieldPath, overlap
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.rules.change import Change
from companion.rules.record import Entity
from companion.rules.refusal import Refusal
from companion.store.archive import Archive, LogRecord
from companion.store.commit import EntityKey, touch

MOST_AT_ONCE = 1_000

lost_in_foundry: Hook[[int, Change], bool] = Hook()
"""Whether Foundry has lost a change that the outcome with this seq made, leaving none to undo."""

_GROUP = "group"
_RECEIPT: TypeAdapter[Change | None] = TypeAdapter(AnyChange | None)


def count_in(tx: Transaction, group: str) -> None:
    """Have this outcome undone with the whole of a group, even if it tells nothing."""
    tx.rows.append(touch((_GROUP, group), tx.seq))


async def counted_in(archive: Archive, group: str) -> list[int]:
    return await archive.touching((_GROUP, group), after=0, limit=MOST_AT_ONCE + 1)


async def with_dependents(tx: Transaction, chosen: Collection[LogRecord]) -> list[LogRecord]:
    """These outcomes, and the later ones that cannot stand without them. The oldest comes first."""
    later = _Later(tx.context.archive)
    entries = await later.building_on(chosen)
    if _can_be_restored(tx, entries):
        return entries
    # One part may name another, as a language does its family. So take in every later change to
    # the same entities, and then spare each that can stand.
    needed = [each for each in await later.building_on(chosen, whole=True) if each not in entries]
    for spared in reversed(needed):
        fewer = [each for each in needed if each != spared]
        if _can_be_restored(tx, await later.building_on([*entries, *fewer])):
            needed = fewer
    return await later.building_on([*entries, *needed])


class _Later:
    """Finds the outcomes that came after others, and reads each only once."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._touching: dict[EntityKey, tuple[int, list[tuple[LogRecord, Journal]]]] = {}

    async def building_on(
        self, chosen: Collection[LogRecord], *, whole: bool = False
    ) -> list[LogRecord]:
        """These, later ones that changed or relied on what they changed, and so on."""
        found = {entry.seq: entry for entry in chosen}
        followed: set[tuple[EntityKey, tuple[FieldPath, ...]]] = set()
        queue = sorted(found)
        while queue:
            entry = found[heapq.heappop(queue)]
            changed = {
                ((each.kind, each.id), WHOLE if whole else each.paths)
                for each in Journal.of(entry).changed
            }
            for key, paths in changed - followed:
                for other, journal in await self._after(entry.seq, key):
                    if other.seq not in found and overlap(_paths_touched(journal, key), paths):
                        found[other.seq] = other
                        heapq.heappush(queue, other.seq)
            followed |= changed
            _require_few(len(found) - len(chosen))
        return [found[seq] for seq in sorted(found)]

    async def _after(self, seq: int, key: EntityKey) -> list[tuple[LogRecord, Journal]]:
        if key not in self._touching or self._touching[key][0] > seq:
            seqs = await self._archive.touching(key, after=seq, limit=MOST_AT_ONCE + 1)
            _require_few(len(seqs))
            entries = (await self._archive.entries(seqs)).values() if seqs else ()
            self._touching[key] = seq, [(entry, Journal.of(entry)) for entry in entries]
        return [each for each in self._touching[key][1] if each[0].seq > seq]


def _require_few(count: int) -> None:
    if count > MOST_AT_ONCE:
        raise Refusal("history.too_far_back", most=MOST_AT_ONCE)


def _paths_touched(journal: Journal, key: EntityKey) -> Sequence[FieldPath]:
    touched = (*journal.changed, *journal.relied_on)
    return [path for each in touched if (each.kind, each.id) == key for path in each.paths] or WHOLE


def _can_be_restored(state: State, entries: Sequence[LogRecord]) -> bool:
    try:
        for entity in filter(None, _before(state, entries).values()):
            parts.require_fitting(state, entity)
    except ValueError:
        return False
    return True


def _before(state: State, entries: Sequence[LogRecord]) -> Changes:
    """Each entity that these outcomes changed, as it would be without them."""
    entities: dict[Key, Entity | None] = {}
    for entry in reversed(entries):
        for previous in Journal.of(entry).previous:
            key = entity_kinds()[previous.kind], previous.id
            before = read_entity(previous.kind, previous.body) if previous.body else None
            now = entities.get(key, state.get(*key))
            entities[key] = parts.restored(now, before, previous.paths)
    return entities


async def revert(tx: Transaction, entries: Sequence[LogRecord]) -> None:
    """Undo outcomes, given oldest first with all that depends on them."""
    journals = [Journal.of(entry) for entry in reversed(entries)]
    for entry, journal in zip(reversed(entries), journals, strict=True):
        changed = [(each.kind, each.id) for each in journal.previous]
        changed += [(each.kind, each.target) for each in journal.effects.values()]
        tx.undone_since |= dict.fromkeys(changed, Outcome.of(entry))
    for key, entity in _before(tx, entries).items():
        if entity:
            tx.put(entity)
        else:
            tx.remove(*key)
    waiting = (tx.get(Effect, key) for journal in journals for key in reversed(journal.effects))
    unsent = {effect.id: effect for effect in waiting if effect and not effect.sent}
    outbox.settle_all(tx, ((effect, None) for effect in unsent.values()))
    for entry, journal in zip(reversed(entries), journals, strict=True):
        if sent := {key: asked for key, asked in journal.effects.items() if key not in unsent}:
            await _take_back(tx, entry.seq, sent)
    tx.undoes += [entry.seq for entry in reversed(entries)]


async def _take_back(tx: Transaction, seq: int, sent: dict[str, Change]) -> None:
    """Invert what each effect really changed. Until it is acknowledged, that is a guess."""
    receipts = await tx.context.archive.receipts(sent)
    for key, asked in reversed(sent.items()):
        if effect := tx.get(Effect, key):
            outbox.emit(tx, effect.change.inverse(), reverts=key)
        elif any(lost_in_foundry.answers(tx, seq, asked)):
            continue
        elif really := _RECEIPT.validate_json(receipts[key]) if key in receipts else asked:
            mirror = outbox.mirror_of(tx, really)
            outbox.emit(tx, mirror.reversal(really, asked) if mirror else really.inverse())
