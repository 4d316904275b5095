"""Whether a stored campaign can be opened by this release."""

import asyncio

from pydantic import ValidationError
from sqlalchemy import Engine

from companion.campaign.engine.kinds import entity_kinds
from companion.campaign.engine.rulebook import HouseRules, ruleset_with
from companion.campaign.subjects import register_subjects
from companion.store.archive import Archive
from companion.store.directory import Listing


def unreadable(engine: Engine, campaign: Listing) -> str | None:
    """Why the campaign would not load, if it would not."""
    register_subjects()
    for kind, body in asyncio.run(Archive(engine, campaign.id).load()).entities:
        if kind not in entity_kinds():
            return f"{campaign.name} holds a '{kind}', which needs a newer Companion."
        try:
            entity = entity_kinds()[kind].model_validate_json(body)
            if isinstance(entity, HouseRules):
                ruleset_with(entity.differences)
        except ValidationError as error:
            mistake = error.errors()[0]
            where = ".".join(map(str, (kind, *mistake["loc"])))
            return f"{campaign.name} cannot be read ({where}: {mistake['msg']})."
    return None
