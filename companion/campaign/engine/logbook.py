"""Reading a campaign's past outcomes, as one user may see them."""

from collections.abc import Callable, Collection, Sequence
from contextlib import aclosing

from companion.campaign.engine.mentions import mentions_in, terms_for
from companion.campaign.engine.outcome import Outcome
from companion.campaign.engine.turn import Venue
from companion.campaign.engine.users import User
from companion.campaign.engine.views import outcome_view
from companion.store.archive import Archive
from companion.store.postings import BLOCK, Postings


async def open_postings(archive: Archive, last_seq: int) -> Postings:
    """The log's index, with the newest outcomes, which it has not yet saved, noted again."""
    postings = Postings(archive, last_seq)
    after = postings.first_unsaved - 1
    for entry in await archive.told(after=after, before=last_seq + 1, limit=BLOCK):
        postings.note(entry.seq, mentions_in(Outcome.of(entry)))
    return postings


async def newest(
    venue: Venue,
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
    seqs: list[int] = []
    conditions = conditions or [terms_for(user, "told", [""])]
    async with aclosing(venue.postings.matching(conditions, after=after, before=before)) as found:
        async for seq in found:
            seqs.append(seq)
            if len(seqs) == limit:
                seen += filter(keep, await read(venue, user, seqs))
                seqs = []
                if len(seen) >= limit:
                    break
    seen += filter(keep, await read(venue, user, seqs))
    return seen[:limit]


async def read(venue: Venue, user: User, seqs: Sequence[int]) -> list[Outcome]:
    """Certain outcomes, in the order given, without any that the user may not see."""
    entries = await venue.archive.entries(seqs) if seqs else {}
    seen = (outcome_view(Outcome.of(entries[seq]), user) for seq in seqs if seq in entries)
    return [outcome for outcome in seen if outcome]
