"""A campaign with ten times the characters and a million outcomes."""

from pathlib import Path

from sqlalchemy import text

from benchmarks.evening import Evening
from benchmarks.party import TEN_PARTIES
from benchmarks.stage import Invitation, open_stage, play
from companion.rules.fields import HOUR
from companion.store.postings import BLOCK

OUTCOMES = 1_000_000

_FORGET = (
    "DELETE FROM log WHERE seq >= 2 * :block",
    "DELETE FROM touches WHERE seq >= 2 * :block",
)
_REPEAT = (
    """INSERT INTO log SELECT
        campaign, seq + :copy * :block, sender, lower(hex(randomblob(8))), fingerprint, result,
        json_set(outcome, '$.seq', seq + :copy * :block, '$.at',
            json_extract(outcome, '$.at') + :copy * :hours * :hour),
        told, journal, undone_by + :copy * :block
    FROM log WHERE campaign = :campaign AND seq >= :block AND seq < 2 * :block""",
    "INSERT INTO touches SELECT campaign, kind, id, seq + :copy * :block FROM played_touches",
    # The newest block of the index is never stored: the service makes it when it loads.
    """INSERT INTO postings SELECT campaign,
        CASE WHEN stem LIKE '%\thour\t'
            THEN stem || (substr(term, length(stem) + 1) + :copy * :hours) ELSE term END,
        1 + :copy, bits
    FROM played_postings WHERE :copy < :copies""",
)
_SET_ASIDE = (
    "CREATE TEMP TABLE played_touches AS SELECT * FROM touches WHERE seq >= :block",
    """CREATE TEMP TABLE played_postings AS
    SELECT *, rtrim(term, '0123456789') AS stem FROM postings WHERE block = 1""",
    "PRAGMA cache_size = -300000",
)


async def found_large(data: Path) -> Invitation:
    """Really play two blocks of the log, and then repeat the second, later each time."""
    async with open_stage(data) as stage:
        invitation = await stage.found(TEN_PARTIES)
        async with stage.host.open(invitation.campaign) as campaign:
            while campaign.seq < 2 * BLOCK:
                await play(campaign, Evening(campaign.seq).mixed(1))
            hours = campaign.state.now // HOUR
        copies = OUTCOMES // BLOCK - 1
        terms = {"campaign": campaign.id, "block": BLOCK, "hour": HOUR, "hours": hours}
        with stage.engine.begin() as connection:
            for statement in (*_FORGET, *_SET_ASIDE):
                connection.execute(text(statement), terms)
            each = [{**terms, "copy": n, "copies": copies} for n in range(1, copies + 1)]
            for statement in _REPEAT:
                connection.execute(text(statement), each)
    return invitation
