"""Generic undo: restore the entities that an outcome changed, and take back its effects."""

import heapq
from collections.abc import Collection

from pydantic import TypeAdapter

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.effects.outbox import Effect
from companion.campaign.engine.entities.kinds import AnyChange, entity_kinds, read_entity
from companion.campaign.engine.log.outcome import Journal
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.rules.change import Change
from companion.rules.refusal import Refusal
from companion.store.archive import Archive, LogRecord
from companion.store.commit import EntityKey, touch

MOST_AT_ONCE = 1_000

_GROUP = "group"
_RECEIPT: TypeAdapter[Change | None] = TypeAdapter(AnyChange | None)


def count_in(tx: Transaction, group: str) -> None:
    """Have this outcome undone with the whole of a group, even if it tells nothing."""
    tx.rows.append(touch((_GROUP, group), tx.seq))


async def counted_in(archive: Archive, group: str) -> list[int]:
    return await archive.touching((_GROUP, group), after=0, limit=MOST_AT_ONCE + 1)


async def with_dependents(archive: Archive, chosen: Collection[LogRecord]) -> list[LogRecord]:
    """These outcomes, later ones that changed or relied on what they changed, and so on.

    The oldest comes first.
    """
    found = {entry.seq: entry for entry in chosen}
    followed: set[EntityKey] = set()
    queue = sorted(found)
    while queue:
        entry = found[heapq.heappop(queue)]
        for key in {(each.kind, each.id) for each in Journal.of(entry).previous} - followed:
            followed.add(key)
            later = await archive.touching(key, after=entry.seq, limit=MOST_AT_ONCE + 1)
            fresh = set(later) - found.keys()
            if len(found) + len(fresh) - len(chosen) > MOST_AT_ONCE:
                raise Refusal("history.too_far_back", most=MOST_AT_ONCE)
            if fresh:
                found |= await archive.entries(fresh)
            for seq in fresh:
                heapq.heappush(queue, seq)
    return [found[seq] for seq in sorted(found)]


async def revert(tx: Transaction, entry: LogRecord) -> None:
    """Undo one outcome. Whatever depends on it must have been reverted first."""
    journal = Journal.of(entry)
    for previous in journal.previous:
        if previous.body is None:
            tx.remove(entity_kinds()[previous.kind], previous.id)
        else:
            tx.put(read_entity(previous.kind, previous.body))

    receipts = await tx.context.archive.receipts(journal.effects) if journal.effects else {}
    for effect_id, asked in reversed(journal.effects.items()):
        if effect := tx.get(Effect, effect_id):
            _recall(tx, effect)
        elif (
            really := _RECEIPT.validate_json(receipts[effect_id])
            if effect_id in receipts
            else asked
        ):
            outbox.emit(tx, really.inverse())
    tx.undoes.append(entry.seq)


def _recall(tx: Transaction, effect: Effect) -> None:
    if effect.sent:
        outbox.emit(tx, effect.change.inverse(), reverts=effect.id)
    else:
        outbox.settle(tx, effect, None)
