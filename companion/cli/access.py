"""`companion pair` and `companion revoke`."""

from typing import Annotated

import typer

from companion.cli.options import (
    AsJson,
    Data,
    DatabaseUrl,
    Which,
    choose,
    database,
    read_settings,
    show,
)
from companion.store.credentials import CODE_MINUTES, new_pairing_code
from companion.store.directory import Directory


def pairing_advice(code: str) -> str:
    return f"Pairing code: {code}  (works once, for {CODE_MINUTES} minutes)"


def pair(
    campaign: Which = None,
    data: Data = None,
    database_url: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Print a code that pairs a GM's browser with a campaign."""
    with database(read_settings(data=data, database_url=database_url)) as engine:
        directory = Directory(engine)
        chosen = choose(directory.campaigns(), campaign).id
        code = directory.issue(chosen, new_pairing_code())
    show(as_json, {"campaign": chosen, "code": code}, pairing_advice(code))


def revoke(
    user: Annotated[str | None, typer.Option(help="Sign out this user alone.")] = None,
    campaign: Which = None,
    data: Data = None,
    database_url: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Sign out every browser and link of a campaign. Each must then pair again."""
    with database(read_settings(data=data, database_url=database_url)) as engine:
        directory = Directory(engine)
        count = directory.revoke(choose(directory.campaigns(), campaign).id, user)
    show(as_json, {"revoked": count}, f"Tokens revoked: {count}")
