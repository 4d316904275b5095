"""Campaigns with rows in every table, whatever tables there are."""

from sqlalchemy import insert, select

from companion.store import tables
from companion.store.directory import Directory
from companion.store.rows import in_campaigns

PLAYED = [
    t for t in tables.metadata.sorted_tables if t not in (tables.campaigns, *tables.CREDENTIALS)
]


def fill(engine, campaign, numbers=range(1, 4)):
    def value(column, number):
        made = {str: f"{column.name} é 🎲 {number}", int: number, bool: number % 2 == 0}
        made[bytes] = bytes([0, 255, number % 256])
        return campaign if column.name == "campaign" else made[column.type.python_type]

    with engine.begin() as connection:
        for table in PLAYED:
            rows = [{column.name: value(column, n) for column in table.c} for n in numbers]
            connection.execute(insert(table), rows)


def filled(engine, name="Voyage", numbers=range(1, 4)):
    campaign = Directory(engine).create_campaign(name)
    fill(engine, campaign, numbers)
    return campaign


def contents(engine, campaign):
    with engine.connect() as connection:
        return {
            table.name: set(
                connection.execute(select(table).where(in_campaigns(table, [campaign])))
            )
            for table in PLAYED
        }
