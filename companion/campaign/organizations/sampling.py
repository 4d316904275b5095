"""Ready-made organizations. Each sample is one file, and none has to be there."""

import json
import tomllib
from functools import cache
from pathlib import Path

from typing_extensions import TypedDict

from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.organizations.events import Occasion, put_on_calendar
from companion.campaign.organizations.records import found
from companion.rules.fields import Key, Name
from companion.rules.organizations.organization import EVERYTHING, Charter
from companion.rules.record import Record
from companion.rules.refusal import Refusal

FOLDER = Path(__file__).parent / "samples"


class Faction(Record):
    charter: Charter
    events: tuple[Occasion, ...] = ()


class Sample(Record):
    name: Name
    organizations: dict[Key, Faction]


@cache
def samples() -> dict[str, Sample]:
    return {
        file.stem: Sample.model_validate_json(json.dumps(tomllib.loads(file.read_text("utf-8"))))
        for file in sorted(FOLDER.glob("*.toml"))
    }


class LoadSample(Record):
    sample: Key
    revealed: bool = False
    """Whether the players know all of it at once, apart from the GM's notes."""


class SampleLoaded(TypedDict):
    organizations: dict[str, str]
    """Their ids, by their keys in the sample."""


@command("organization.load_sample", allow=gm_only)
def load_sample(tx: Transaction, args: LoadSample) -> SampleLoaded:
    """Add a sample's organizations, with their events."""
    if (sample := samples().get(args.sample)) is None:
        raise Refusal("organization.unknown_sample", sample=args.sample)
    added = {}
    for key, faction in sample.organizations.items():
        organization = found(tx, faction.charter, EVERYTHING if args.revealed else ())
        for occasion in faction.events:
            put_on_calendar(tx, organization, occasion.but(revealed=args.revealed))
        added[key] = organization.id
    return {"organizations": added}
