"""Opening a stored campaign, and saying why if it does not open."""

import asyncio
from typing import NamedTuple

from pydantic import ValidationError
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from companion.campaign.engine.entities.house_rules import HouseRules, ruleset_with
from companion.campaign.engine.entities.kinds import entity_kinds, read_entity
from companion.campaign.engine.formats.english import in_english
from companion.campaign.engine.log.outcome import Journal, Outcome
from companion.campaign.engine.pipeline.campaign import Campaign
from companion.campaign.engine.pipeline.options import Options
from companion.campaign.engine.pipeline.users import User
from companion.campaign.hosting.registration import register_subjects
from companion.rules.refusal import Refusal, why_not
from companion.store.archive import Archive, Stored
from companion.store.directory import GM
from companion.store.first_runs import FirstRuns
from companion.store.health import is_damage
from companion.store.positions import commands_missing
from companion.store.writer import Writer


class _Inspector(NamedTuple):
    """Signs in, and throws away what it is sent."""

    user: User

    def send(self, frame: bytes) -> None:
        pass

    def drop(self) -> None:
        pass


async def load(
    archive: Archive, writer: Writer, first_runs: FirstRuns, options: Options
) -> Campaign:
    """If what is stored cannot be read, refuse and name it."""
    try:
        return await Campaign.load(archive, writer, first_runs, options)
    except (KeyError, ValueError):
        _require_readable(await archive.load())
        raise


def why_it_does_not_open(engine: Engine, campaign: str) -> str | None:
    """Sign in as a GM, without taking the campaign from a process that is serving it."""
    register_subjects()
    try:
        asyncio.run(_sign_in(engine, campaign))
    except Refusal as refusal:
        return in_english(refusal.text)
    except DBAPIError as error:
        if not is_damage(error):
            raise
        return f"Campaign {campaign} cannot be read ({error.orig})."
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        return f"Campaign {campaign} holds something that the rules cannot use ({error!r})."
    return None


def why_it_is_unsound(engine: Engine, campaign: str) -> str | None:
    """A backup must open, and must have lost no part of its history."""
    if missing := commands_missing(engine, campaign):
        return f"Campaign {campaign} has lost lines of its history: {missing:,}."
    return why_it_does_not_open(engine, campaign)


def unreadable_lines(engine: Engine, campaign: str) -> list[int]:
    """The numbers of the outcomes that play passes over. This reads the whole history."""
    register_subjects()
    entries = Archive(engine, campaign).every_entry()
    return [e.seq for e in entries if why_not(Outcome.of, e) or why_not(Journal.of, e)]


async def _sign_in(engine: Engine, key: str) -> None:
    """No command is sent, so the writer starts no thread and opens no connection."""
    campaign = await load(Archive(engine, key), Writer(engine), FirstRuns(engine), Options())
    await campaign.join(_Inspector(User(GM, "gm")), since=None, epoch=None)


def _require_readable(stored: Stored) -> None:
    for kind, body in stored.entities:
        if kind not in entity_kinds():
            raise Refusal("campaign.newer", name=stored.name, what=kind)
        try:
            entity = read_entity(kind, body)
            if isinstance(entity, HouseRules):
                ruleset_with(entity.differences)
        except ValidationError as error:
            raise _misread(stored, kind, error) from None
        except ValueError as error:
            raise _unreadable(stored, kind, str(error)) from None


def _misread(stored: Stored, kind: str, error: ValidationError) -> Refusal:
    """A field that is unknown comes from a newer release. A wrong value may be that, or damage."""
    mistake = error.errors()[0]
    what = ".".join(map(str, (kind, *mistake["loc"])))
    if mistake["type"] == "extra_forbidden":
        return Refusal("campaign.newer", name=stored.name, what=what)
    return _unreadable(stored, what, mistake["msg"])


def _unreadable(stored: Stored, what: str, problem: str) -> Refusal:
    return Refusal("campaign.unreadable", name=stored.name, what=what, problem=problem)
