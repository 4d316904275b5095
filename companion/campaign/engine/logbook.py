"""Reading a campaign's past outcomes, as one user may see them."""

from companion.campaign.engine.outcome import Outcome
from companion.campaign.engine.users import User
from companion.campaign.engine.views import outcome_view
from companion.store.archive import Archive


async def newest(
    archive: Archive, user: User, *, after: int = 0, before: int, limit: int
) -> list[Outcome]:
    """Up to `limit` outcomes between two seqs, newest first."""
    seen: list[Outcome] = []
    while len(seen) < limit:
        page = await archive.told(after=after, before=before, limit=limit)
        seen += filter(None, (outcome_view(Outcome.of(entry), user) for entry in page))
        if len(page) < limit:
            break
        before = page[-1].seq
    return seen[:limit]
