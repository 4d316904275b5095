"""Streams campaigns' rows from one database to another, whatever tables there are."""

from collections.abc import Callable, Collection, Iterable

from sqlalchemy import ColumnElement, Connection, Table, func, select

from companion.store import bulk, tables

Progress = Callable[[str, int, int | None], None]
"""Hears what is being done, how much of it is done, and how much there is if that is known."""

_AT_A_TIME = 2_000


def unwatched(_doing: str, _done: int, _total: int | None) -> None:
    """Progress that no one follows."""


def in_campaigns(table: Table, campaigns: Collection[str]) -> ColumnElement[bool]:
    """Asked of the row as well as of its index, which after damage may lead to another's rows."""
    owner = table.c["id" if table.name == tables.campaigns.name else "campaign"]
    return owner.in_(campaigns) & owner.concat("").in_(campaigns)


def copy_rows(
    source: Connection,
    target: Connection,
    of: Iterable[Table],
    campaigns: Collection[str],
    progress: Progress,
) -> None:
    chosen = {table: in_campaigns(table, campaigns) for table in of}
    total = sum(source.scalar(select(func.count()).where(each)) or 0 for each in chosen.values())
    done = 0
    for table, where in chosen.items():
        query = select(table).where(where).execution_options(yield_per=_AT_A_TIME)
        with source.execute(query) as found:
            for rows in found.partitions():
                bulk.execute(target, bulk.insert_into(table.name, table.c.keys()), rows)
                done += len(rows)
                progress("Copying", done, total)
