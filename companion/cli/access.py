"""`companion setup`, `companion pair` and `companion revoke`."""

from typing import Annotated

import typer
from sqlalchemy import Engine

from companion.cli.options import (
    AsJson,
    Data,
    DatabaseUrl,
    Port,
    PublicUrl,
    Which,
    choose,
    database,
    read_settings,
    show,
)
from companion.server.settings import Settings
from companion.store.credentials import CODE_MINUTES, new_pairing_code
from companion.store.directory import Directory
from companion.store.setup import Setup


def pairing_advice(code: str) -> str:
    return f"Pairing code: {code}  (works once, for {CODE_MINUTES} minutes)"


def setup_link(settings: Settings, engine: Engine) -> str:
    return f"{settings.public_address or settings.local_address}/#setup={Setup(engine).new_link()}"


def setup_advice(link: str) -> str:
    return f"To set up in your browser, open: {link}  (works once, for {CODE_MINUTES} minutes)"


def setup(
    port: Port = None,
    public_url: PublicUrl = None,
    data: Data = None,
    database_url: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Print a link to the set-up page, which makes a campaign or signs you in to any."""
    settings = read_settings(port=port, public_url=public_url, data=data, database_url=database_url)
    with database(settings) as engine:
        link = setup_link(settings, engine)
    show(as_json, {"link": link}, setup_advice(link))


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
    user: Annotated[
        str | None, typer.Option(help="Sign out one user alone, by their id in Foundry.")
    ] = None,
    campaign: Which = None,
    data: Data = None,
    database_url: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Sign out every browser and link of a campaign. Each must then pair again."""
    with database(read_settings(data=data, database_url=database_url)) as engine:
        directory = Directory(engine)
        count = directory.revoke(choose(directory.campaigns(), campaign).id, user)
        if user is None:
            Setup(engine).close()  # or whoever holds a set-up link could come straight back
    show(as_json, {"revoked": count}, f"Tokens revoked: {count}")
