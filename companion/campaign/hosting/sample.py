"""The sample voyage: a campaign to play at once, with no Foundry."""

import tomllib
from importlib.resources import files

from companion.campaign.engine.pipeline.campaign import Campaign
from companion.campaign.engine.pipeline.request import Request
from companion.campaign.engine.pipeline.users import User
from companion.campaign.organizations.sampling import samples
from companion.store.directory import GM

NAME = "Sample voyage"


async def lay_out(campaign: Campaign) -> None:
    """Send the commands that the campaign has not yet had: `sample.toml`, with the towns."""
    written = (files("companion.campaign.hosting") / "sample.toml").read_text(encoding="utf-8")
    plan = tomllib.loads(written)
    steps = plan["step"]
    steps += [
        {"command": "organization.load_sample", "sample": town, "revealed": True}
        for town in samples()
    ]
    for number, args in list(enumerate(steps + plan["last"]))[campaign.seq :]:
        name = args.pop("command")
        await campaign.execute(Request(User(GM, "gm"), f"sample-{number}", name, args))
