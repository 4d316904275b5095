"""Generic undo: restore the entities that an outcome changed, and take back its effects."""

import heapq
from collections.abc import Collection

from pydantic import TypeAdapter

from companion.campaign.engine import outbox
from companion.campaign.engine.kinds import AnyChange, entity_kinds
from companion.campaign.engine.outbox import Effect
from companion.campaign.engine.outcome import Journal
from companion.campaign.engine.turn import Turn
from companion.rules.change import Change
from companion.rules.refusal import Refusal
from companion.store.archive import Archive, Entry
from companion.store.commit import EntityKey

MOST_AT_ONCE = 1_000

_RECEIPT: TypeAdapter[Change | None] = TypeAdapter(AnyChange | None)


async def with_dependents(archive: Archive, chosen: Collection[Entry]) -> list[Entry]:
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


async def revert(turn: Turn, entry: Entry) -> None:
    """Undo one outcome. Whatever depends on it must have been reverted first."""
    journal = Journal.of(entry)
    for previous in journal.previous:
        kind = entity_kinds()[previous.kind]
        if previous.body is None:
            turn.remove(kind, previous.id)
        else:
            turn.put(kind.model_validate_json(previous.body))

    receipts = await turn.venue.archive.receipts(journal.effects) if journal.effects else {}
    for effect_id, asked in reversed(journal.effects.items()):
        if effect := turn.get(Effect, effect_id):
            _recall(turn, effect)
        elif (
            really := _RECEIPT.validate_json(receipts[effect_id])
            if effect_id in receipts
            else asked
        ):
            outbox.emit(turn, really.inverse())
    turn.undoes.append(entry.seq)


def _recall(turn: Turn, effect: Effect) -> None:
    if effect.sent:
        outbox.emit(turn, effect.change.inverse(), reverts=effect.id)
    else:
        outbox.settle(turn, effect, None)
