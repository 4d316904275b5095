"""The set-up page's secrets, and the campaigns that it makes and opens.

A printed link is traded, once, for a key. The key lasts until it makes or opens a campaign, so
that a newcomer can play the sample first. Both are kept as codes that belong to no campaign.
"""

import secrets
import time

from sqlalchemy import ColumnElement, Connection, Engine, delete, insert, select, update

from companion.store import tables
from companion.store.credentials import CODE_MINUTES, digest
from companion.store.directory import Directory, Listing
from companion.store.rows import in_campaigns

FIRST_CAMPAIGN = "My campaign"
"""The campaign that the first start makes, so that it has a pairing code to print."""

KEY_HOURS = 24

_LINK, _KEY = "set-up link", "set-up key"

_campaigns, _codes = tables.campaigns.c, tables.pairing_codes.c

_UNTOUCHED = (
    _campaigns.name == FIRST_CAMPAIGN,
    ~select(tables.tokens).where(tables.tokens.c.campaign == _campaigns.id).exists(),
    ~select(tables.log).where(tables.log.c.campaign == _campaigns.id).exists(),
)


class Setup:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._directory = Directory(engine)

    def new_link(self) -> str:
        with self._engine.begin() as connection:
            return _issue(connection, _LINK, CODE_MINUTES * 60)

    def enter(self, link: str) -> str | None:
        """Trade a link's secret for a key."""
        with self._engine.begin() as connection:
            if _spend(connection, _LINK, link):
                return _issue(connection, _KEY, KEY_HOURS * 3_600)
        return None

    def admits(self, key: str) -> bool:
        with self._engine.connect() as connection:
            return connection.scalar(select(_codes.digest).where(_valid(_KEY, key))) is not None

    def spend(self, key: str) -> bool:
        with self._engine.begin() as connection:
            return _spend(connection, _KEY, key)

    def close(self) -> None:
        with self._engine.begin() as connection:
            cancel_links(connection)

    def campaigns(self) -> list[Listing]:
        """Those that a GM would know as their own."""
        with self._engine.connect() as connection:
            untouched = set(connection.scalars(select(_campaigns.id).where(*_UNTOUCHED)))
        listed = self._directory.campaigns()
        return [each for each in listed if not (each.is_sample or each.id in untouched)]

    def create_campaign(self, name: str) -> str:
        """Take over the first start's campaign if no one has, so that it is not left lying."""
        with self._engine.begin() as connection:
            if first := connection.scalar(select(_campaigns.id).where(*_UNTOUCHED)):
                connection.execute(
                    update(tables.campaigns).where(_campaigns.id == first).values(name=name)
                )
                return str(first)
        return self._directory.create_campaign(name)

    def sample(self, name: str) -> str:
        """The one sample campaign, made empty if there is none."""
        found = next((each.id for each in self._directory.campaigns() if each.is_sample), None)
        return found or self._directory.create_campaign(name, sample=True)

    def remove(self, campaign: str) -> None:
        with self._engine.begin() as connection:
            for table in tables.metadata.sorted_tables:
                connection.execute(delete(table).where(in_campaigns(table, [campaign])))


def cancel_links(connection: Connection) -> None:
    """Make every link and key useless."""
    connection.execute(delete(tables.pairing_codes).where(_codes.campaign.in_((_LINK, _KEY))))


def _issue(connection: Connection, kind: str, seconds: int) -> str:
    secret = secrets.token_hex(16)
    values = {"digest": digest(secret), "campaign": kind, "expires_at": time.time() + seconds}
    connection.execute(insert(tables.pairing_codes), values)
    return secret


def _spend(connection: Connection, kind: str, secret: str) -> bool:
    return bool(
        connection.execute(delete(tables.pairing_codes).where(_valid(kind, secret))).rowcount
    )


def _valid(kind: str, secret: str) -> ColumnElement[bool]:
    named = (_codes.campaign == kind) & (_codes.digest == digest(secret))
    return named & (_codes.expires_at > time.time())
