"""The sample voyage: a campaign to play at once, with no Foundry."""

import tomllib
from importlib.resources import files

from companion.campaign.engine.campaign import Campaign
from companion.campaign.engine.request import Request
from companion.campaign.engine.users import User
from companion.store.directory import GM

NAME = "Sample voyage"


async def lay_out(campaign: Campaign) -> None:
    """Send the commands of `sample.toml` that the campaign has not yet had."""
    written = (files("companion.campaign") / "sample.toml").read_text(encoding="utf-8")
    steps = tomllib.loads(written)["step"]
    for number, args in list(enumerate(steps))[campaign.seq :]:
        name = args.pop("command")
        await campaign.execute(Request(User(GM, "gm"), f"sample-{number}", name, args))
