"""A campaign that a newer release has played, though it added no migration."""

import json

import pytest
from sqlalchemy import insert, select, update

from companion.store import tables
from tests.server.talk import ask
from tests.store.filled import contents


async def turned_away(site):
    before = contents(site.engine, site.campaign)
    _, refusal = await site.knock(token=site.token())
    assert contents(site.engine, site.campaign) == before
    return refusal["code"], refusal["message"]


@pytest.mark.parametrize(
    ("kind", "body", "code", "cause"),
    [
        ("airship", {}, "campaign.newer", "(airship)"),
        ("clock", {"tides": 2}, "campaign.newer", "(clock.tides)"),
        ("house_rules", {"differences": {"lift": {}}}, "campaign.newer", "(house_rules.lift)"),
        ("clock", {"now": "noon"}, "campaign.unreadable", "(clock.now: "),
    ],
)
async def test_an_entity_that_cannot_be_read_is_named(site, caplog, kind, body, code, cause):
    row = {"campaign": site.campaign, "kind": kind, "id": "campaign", "body": json.dumps(body)}
    with site.engine.begin() as connection:
        connection.execute(insert(tables.entities), row)

    refused, message = await turned_away(site)

    assert refused == code
    assert message.startswith("Voyage")
    assert cause in message
    assert message in caplog.text


@pytest.mark.parametrize(
    ("fields", "code", "cause"),
    [
        ({"weather": "fog"}, "campaign.newer", "(history.weather)"),
        ({"at": "dawn"}, "campaign.unreadable", "(history.at: "),
    ],
)
async def test_so_is_a_recent_outcome(site, fields, code, cause):
    socket = await site.enter()
    await ask(socket, "clock.advance", {"seconds": 60})
    await socket.close()
    with site.engine.begin() as connection:
        outcome = json.loads(connection.scalar(select(tables.log.c.outcome))) | fields
        connection.execute(update(tables.log).values(outcome=json.dumps(outcome)))

    refused, message = await turned_away(site)

    assert refused == code
    assert cause in message
