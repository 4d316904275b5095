"""Campaigns, and who may enter them. The command line writes here beside a running service."""

import secrets
import time
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Engine, delete, insert, select, union, update

from companion.store import credentials, locks, tables
from companion.store.credentials import Credential, Role

GM = "gm"
"""The user id of a GM who gives no other."""

_SAMPLE = "sample-"
"""Begins the id of the sample voyage."""

_campaigns, _tokens, _codes = tables.campaigns.c, tables.tokens.c, tables.pairing_codes.c


def is_sample(campaign: str) -> bool:
    return campaign.startswith(_SAMPLE)


class Listing(NamedTuple):
    id: str
    name: str
    has_gm: bool
    created_at: float

    @property
    def is_sample(self) -> bool:
        return is_sample(self.id)


class Grant(NamedTuple):
    """What a token stands for."""

    digest: str
    holder: str
    role: Role
    revoked: bool


@dataclass(frozen=True)
class Pairing:
    """A campaign, and a GM's token for it."""

    campaign: str
    name: str
    token: str
    token_id: str


class Directory:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def create_campaign(self, name: str, *, sample: bool = False) -> str:
        campaign, epoch = (_SAMPLE if sample else "") + secrets.token_hex(8), secrets.token_hex(8)
        with self._engine.begin() as connection:
            connection.execute(
                insert(tables.campaigns),
                {"id": campaign, "name": name, "epoch": epoch, "created_at": time.time()},
            )
        return campaign

    def first_campaign(self, name: str) -> str:
        """The oldest campaign, or a new one called `name` if there is none."""
        with locks.setting_up(self._engine):
            campaigns = [each for each in self.campaigns() if not each.is_sample]
            return campaigns[0].id if campaigns else self.create_campaign(name)

    def campaigns(self) -> list[Listing]:
        gms = select(_tokens.digest).where(
            _tokens.campaign == _campaigns.id, _tokens.role == "gm", ~_tokens.revoked
        )
        made = _campaigns.created_at
        query = select(_campaigns.id, _campaigns.name, gms.exists(), made).order_by(made)
        with self._engine.connect() as connection:
            return [Listing(*row) for row in connection.execute(query)]

    def never_entered(self) -> list[Listing]:
        """The campaigns that nobody has ever had a token for, and in which nothing has happened."""
        entered = union(
            select(_tokens.campaign), select(tables.log.c.campaign).where(tables.log.c.seq == 1)
        )
        with self._engine.connect() as connection:
            ids = set(connection.scalars(entered))
        return [each for each in self.campaigns() if each.id not in ids]

    def issue(self, campaign: str, credential: Credential) -> str:
        """Store a new token or pairing code, and return its secret."""
        with self._engine.begin() as connection:
            return _issue(connection, campaign, credential)

    def pair(self, code: str, user: str, held: str | None = None) -> Pairing | None:
        """Trade a pairing code, once, for a GM's token: the one `held`, if that will do."""
        matches = _unused(code)
        with self._engine.begin() as connection:
            found = connection.execute(
                select(_campaigns.id).where(matches, _codes.campaign == _campaigns.id)
            ).first()
            if found and connection.execute(delete(tables.pairing_codes).where(matches)).rowcount:
                return _admit(connection, found.id, user, held)
        return None

    def campaign_of(self, code: str) -> Listing | None:
        """None if the code is wrong, used or expired."""
        with self._engine.connect() as connection:
            key = connection.scalar(select(_codes.campaign).where(_unused(code)))
        return next((each for each in self.campaigns() if each.id == key), None) if key else None

    def admit(self, campaign: str) -> Pairing:
        """Give a GM's token to someone who has shown a right to it."""
        with self._engine.begin() as connection:
            return _admit(connection, campaign, GM)

    def find(self, campaign: str, token: str) -> Grant | None:
        with self._engine.connect() as connection:
            return _find(connection, campaign, token)

    def revoked(self) -> set[str]:
        """The digests of every revoked token."""
        with self._engine.connect() as connection:
            return set(connection.scalars(select(_tokens.digest).where(_tokens.revoked)))

    def revoke(self, campaign: str, user: str | None = None) -> int:
        """Revoke one user's tokens, or every token and pairing code. Return how many tokens."""
        query = update(tables.tokens).where(_tokens.campaign == campaign, ~_tokens.revoked)
        with self._engine.begin() as connection:
            if user is None:
                connection.execute(delete(tables.pairing_codes).where(_codes.campaign == campaign))
            else:
                query = query.where(_tokens.holder == user)
            return connection.execute(query.values(revoked=True)).rowcount


def _unused(code: str) -> ColumnElement[bool]:
    return (_codes.digest == credentials.code_digest(code)) & (_codes.expires_at > time.time())


def _find(connection: Connection, campaign: str, token: str) -> Grant | None:
    query = select(*(_tokens[name] for name in Grant._fields)).where(
        _tokens.digest == credentials.digest(token), _tokens.campaign == campaign
    )
    row = connection.execute(query).first()
    return Grant(*row) if row else None


def _admit(connection: Connection, campaign: str, user: str, held: str | None = None) -> Pairing:
    name = connection.execute(select(_campaigns.name).where(_campaigns.id == campaign)).scalar_one()
    grant = _find(connection, campaign, held) if held else None
    if held and grant and (grant.holder, grant.role) == (user, "gm") and not grant.revoked:
        token = held
    else:
        token = _issue(connection, campaign, credentials.new_token(user, "gm"))
    return Pairing(campaign, name, token, credentials.token_id(credentials.digest(token)))


def _issue(connection: Connection, campaign: str, credential: Credential) -> str:
    table, values = credential.row
    connection.execute(insert(table), {"campaign": campaign, **values})
    return credential.secret
