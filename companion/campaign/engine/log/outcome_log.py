"""Reading a campaign's past outcomes, as one user may see them."""

import logging
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import aclosing
from typing import Self

from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.log.search_terms import meets, mentions_in, terms_for
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import outcome_view
from companion.rules.refusal import Refusal
from companion.store.archive import Archive, LogRecord
from companion.store.postings import BLOCK, Postings

logger = logging.getLogger(__name__)


class OutcomeLog:
    def __init__(self, archive: Archive, last_seq: int) -> None:
        self.index = Postings(archive, last_seq)
        self._archive = archive

    @classmethod
    async def open(cls, archive: Archive, last_seq: int) -> Self:
        """The newest outcomes, which the index has not yet saved, are noted in it again."""
        log = cls(archive, last_seq)
        after = log.index.first_unsaved - 1
        newest = await archive.told(after=after, before=last_seq + 1, limit=BLOCK)
        for outcome in log._readable(newest):
            log.index.note(outcome.seq, mentions_in(outcome))
        return log

    def note(self, outcome: Outcome) -> None:
        """Add an outcome once it has been committed."""
        self.index.note(outcome.seq, mentions_in(outcome))

    async def newest(
        self,
        user: User,
        *,
        after: int = 0,
        before: int,
        limit: int,
        conditions: Sequence[Collection[str]] = (),
        keep: Callable[[Outcome], bool] = lambda _: True,
    ) -> list[Outcome]:
        """Up to `limit` outcomes between two seqs, newest first, with a term of every condition."""
        seen: list[Outcome] = []
        batch: dict[int, bool] = {}
        conditions = conditions or [terms_for(user, "told", [""])]

        async def read_batch() -> None:
            for outcome in await self.read(user, list(batch)):
                is_sure = batch[outcome.seq] and not outcome.undone  # undo takes some words back
                if (is_sure or meets(outcome, conditions)) and keep(outcome):
                    seen.append(outcome)
            batch.clear()

        async with aclosing(self.index.matching(conditions, after=after, before=before)) as found:
            async for seq, sure in found:
                batch[seq] = sure
                if len(batch) == limit:
                    await read_batch()
                    if len(seen) >= limit:
                        break
        await read_batch()
        return seen[:limit]

    async def read(self, user: User, seqs: Sequence[int]) -> list[Outcome]:
        """Certain outcomes, in the order given, without any that the user may not see."""
        entries = await self._archive.entries(seqs) if seqs else {}
        return _seen_by(user, self._readable(entries[seq] for seq in seqs if seq in entries))

    def _readable(self, entries: Iterable[LogRecord]) -> Iterator[Outcome]:
        """Play does not depend on the history, so a damaged line of it is passed over."""
        for entry in entries:
            try:
                yield Outcome.of(entry)
            except Refusal:
                campaign = self._archive.campaign
                logger.warning("Outcome %d of campaign %s cannot be read", entry.seq, campaign)


def _seen_by(user: User, outcomes: Iterable[Outcome]) -> list[Outcome]:
    return [seen for outcome in outcomes if (seen := outcome_view(outcome, user))]
