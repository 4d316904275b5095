"""Bringing campaigns in from a backup or an export."""

import secrets
from collections.abc import Sequence

from sqlalchemy import Engine, delete, update

from companion.store import locks, tables
from companion.store.directory import Listing
from companion.store.engines import is_sqlite
from companion.store.errors import StoreError
from companion.store.rows import Progress, copy_rows, in_campaigns, unwatched
from companion.store.setup import cancel_links


def bring_in(
    saved: Engine, engine: Engine, campaigns: Sequence[Listing], progress: Progress = unwatched
) -> None:
    """Put campaigns in place of any with the same ids, all or nothing. Others are left alone.

    Each begins a new epoch, so that Foundry notices, and no earlier token, code or set-up link
    opens it.
    """
    ids = [campaign.id for campaign in campaigns]
    played = [t for t in tables.metadata.sorted_tables if t not in tables.CREDENTIALS]
    with saved.connect() as source, engine.begin() as target:
        if not is_sqlite(engine):
            target.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        for campaign in campaigns:
            if not locks.is_unplayed(target, campaign.id):
                raise StoreError(
                    f"{campaign.name} is being played. Have everyone leave it, or stop Companion."
                )
        for table in (*reversed(played), tables.pairing_codes):
            target.execute(delete(table).where(in_campaigns(table, ids)))
        cancel_links(target)
        copy_rows(source, target, played, ids, progress)
        for table, values in (
            (tables.campaigns, {"epoch": secrets.token_hex(8)}),
            (tables.tokens, {"revoked": True}),
        ):
            target.execute(update(table).where(in_campaigns(table, ids)).values(values))
