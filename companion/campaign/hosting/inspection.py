"""Whether a stored campaign can be opened by this release, and if not, why."""

import asyncio

from pydantic import ValidationError
from sqlalchemy import Engine

from companion.campaign.engine.entities.house_rules import HouseRules, ruleset_with
from companion.campaign.engine.entities.kinds import entity_kinds, read_entity
from companion.campaign.engine.formats.english import in_english
from companion.campaign.hosting.registration import register_subjects
from companion.rules.refusal import Refusal
from companion.store.archive import Archive, Stored
from companion.store.directory import Listing


def unreadable(engine: Engine, campaign: Listing) -> str | None:
    """Why the campaign would not load, if it would not."""
    register_subjects()
    refusal = _obstacle_in(asyncio.run(Archive(engine, campaign.id).load()))
    return in_english(refusal.text) if refusal else None


def obstacle_behind(error: Exception, stored: Stored) -> Refusal | None:
    """Name what made a load fail: an entity, or else one of the newest outcomes."""
    if refusal := _obstacle_in(stored):
        return refusal
    return _misread(stored, "history", error) if isinstance(error, ValidationError) else None


def _obstacle_in(stored: Stored) -> Refusal | None:
    """Name the first entity that cannot be read."""
    for kind, body in stored.entities:
        if kind not in entity_kinds():
            return Refusal("campaign.newer", name=stored.name, what=kind)
        try:
            entity = read_entity(kind, body)
            if isinstance(entity, HouseRules):
                ruleset_with(entity.differences)
        except ValidationError as error:
            return _misread(stored, kind, error)
    return None


def _misread(stored: Stored, kind: str, error: ValidationError) -> Refusal:
    """A field that is unknown comes from a newer release. A wrong value may be that, or damage."""
    mistake = error.errors()[0]
    what = ".".join(map(str, (kind, *mistake["loc"])))
    if mistake["type"] == "extra_forbidden":
        return Refusal("campaign.newer", name=stored.name, what=what)
    return Refusal("campaign.unreadable", name=stored.name, what=what, problem=mistake["msg"])
