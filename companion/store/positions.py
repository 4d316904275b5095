"""How far each campaign in a database has been played."""

from typing import NamedTuple

from sqlalchemy import Engine, func, select

from companion.store import tables

_log, _campaigns = tables.log.c, tables.campaigns.c


class Position(NamedTuple):
    epoch: str
    seq: int


Positions = dict[str, Position]
"""By the campaign's id."""


def positions_in(engine: Engine) -> Positions:
    last = select(func.max(_log.seq)).where(_log.campaign == _campaigns.id).scalar_subquery()
    with engine.connect() as connection:
        rows = connection.execute(select(_campaigns.id, _campaigns.epoch, last))
        return {campaign: Position(epoch, seq or 0) for campaign, epoch, seq in rows}


def commands_missing(engine: Engine, campaign: str) -> int:
    """PostgreSQL reads a page of zeros as an empty one, so only a gap in the log shows the loss."""
    counted = select(func.max(_log.seq) - func.count(_log.told)).where(_log.campaign == campaign)
    with engine.connect() as connection:
        return connection.scalar(counted) or 0
