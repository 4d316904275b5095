"""SIGKILL under load loses no acknowledged command."""

import asyncio
from contextlib import suppress
from itertools import count

from companion.client import connect
from companion.store.credentials import new_token
from companion.store.database import open_database
from companion.store.directory import Directory

CAMPAIGNS = 8


async def test_every_acknowledged_command_outlives_a_kill(service):
    with open_database(service.data) as engine:
        directory = Directory(engine)
        campaigns = [directory.create_campaign("Voyage") for _ in range(CAMPAIGNS)]
        tokens = {each: directory.issue(each, new_token("gm", "gm")) for each in campaigns}
    acknowledged = dict.fromkeys(campaigns, 0)

    async def play(campaign, kill_at):
        """Each command adds a second, so the clock counts the commands that were kept."""
        async with connect(service.url, campaign, tokens[campaign]) as gm:
            assert gm.state["campaign"]["clock"]["now"] - acknowledged[campaign] in (0, 1)
            with suppress(ConnectionError):
                for number in count(acknowledged[campaign] + 1):  # the unanswered id comes first
                    result = await gm.call("clock.advance", command_id=str(number), seconds=1)
                    assert result == {"now": number}
                    acknowledged[campaign] = number
                    if sum(acknowledged.values()) == kill_at:
                        service.kill()

    for kill_at in (203, 411, 617):
        await asyncio.gather(*(play(campaign, kill_at) for campaign in campaigns))
        service.start()

    for campaign in campaigns:
        async with connect(service.url, campaign, tokens[campaign]) as gm:
            assert gm.state["campaign"]["clock"]["now"] - acknowledged[campaign] in (0, 1)
