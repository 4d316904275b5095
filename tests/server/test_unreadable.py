"""A campaign that is damaged, or that a newer release has played without adding a migration."""

import json

import pytest
from sqlalchemy import Text, cast, func, insert, literal, select, update

from companion.campaign.engine.pipeline.request import Request
from companion.store import tables
from tests.server.talk import ask
from tests.store.filled import contents
from tests.table import as_sent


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


def test_whichever_byte_of_an_outcome_changes_the_table_plays_on(table):
    table.add("zanna")
    table.gm("honor.adjust", character="zanna", change=1, adventure="Reef", reason="Valor")
    spoilt = tables.log.c.seq == table.seq
    table.gm("clock.advance", seconds=60)
    with table.engine.connect() as connection:
        whole = connection.scalar(select(tables.log.c.outcome).where(spoilt)).encode()

    for place in range(0, len(whole), 3):
        changed = whole[:place] + (b"\xff" if place % 2 else b"7") + whole[place + 1 :]
        with table.engine.begin() as connection:
            as_text = cast(literal(changed), Text)
            connection.execute(update(tables.log).where(spoilt).values(outcome=as_text))
        table.restart()

        listed = table.execute(Request(table.gm.user, "list", "history.list", {}, None))
        assert as_sent(listed.result)["outcomes"][0]["command"] == "clock.advance"


def test_an_outcome_that_has_lost_the_name_of_a_value_is_still_exported(table):
    table.add("zanna")
    table.gm("honor.adjust", character="zanna", change=1, adventure="Reef", reason="Valor")
    spoilt = func.replace(tables.log.c.outcome, '"name":', '"nbme":')
    with table.engine.begin() as connection:
        connection.execute(update(tables.log).values(outcome=spoilt))

    exported = table.gm("history.export", format="csv")["text"]

    assert "{name}" in exported
    assert "Valor" in exported


async def test_an_outcome_that_cannot_be_read_is_not_undone(site):
    socket = await site.enter()
    seq = (await ask(socket, "clock.advance", {"seconds": 60}))["seq"]
    with site.engine.begin() as connection:
        connection.execute(update(tables.log).values(journal="{]"))

    assert (await ask(socket, "history.undo", {"seq": seq}))["code"] == "history.unreadable"
