"""`companion serve`."""

from functools import partial
from typing import Annotated

import typer
from sqlalchemy import Engine

from companion import __version__
from companion.cli.access import pairing_advice, setup_advice, setup_link
from companion.cli.options import Data, DatabaseUrl, Port, PublicUrl, database, read_settings, stop
from companion.invocation import command_line
from companion.server.module import module_files
from companion.server.settings import Settings
from companion.store.credentials import new_pairing_code
from companion.store.directory import Directory
from companion.store.setup import FIRST_CAMPAIGN


def serve(
    host: Annotated[
        str | None,
        typer.Option(envvar="COMPANION_HOST", help="The address to listen on. Default: 127.0.0.1."),
    ] = None,
    port: Port = None,
    data: Data = None,
    database_url: DatabaseUrl = None,
    public_url: PublicUrl = None,
) -> None:
    """Run the service."""
    from companion.server.logs import start_logging  # the other subcommands need no aiohttp
    from companion.server.running import run

    settings = read_settings(
        host=host, port=port, data=data, database_url=database_url, public_url=public_url
    )
    if "dist/companion.mjs" not in module_files():
        stop("The Foundry module has not been built. In the checkout, start with: make run")
    start_logging(settings.log_level)
    with database(settings, serving=True) as engine:
        try:
            run(engine, settings, partial(_greet, settings, engine))
        except OSError as error:
            stop(
                f"Companion cannot listen on {settings.host}, port {settings.port}: "
                f"{error.strerror}. Stop what is using the port, or change --host or --port."
            )


def _greet(settings: Settings, engine: Engine) -> None:
    """Say where the service is and, for as long as no GM has paired, how to."""
    address = settings.public_address or settings.local_address
    typer.echo(f"Companion {__version__} is running at {address}")
    typer.echo(f"In Foundry, choose Install Module and paste: {address}/module.json")
    directory = Directory(engine)
    if not any(each.has_gm and not each.is_sample for each in directory.campaigns()):
        campaign = directory.first_campaign(FIRST_CAMPAIGN)
        typer.echo(setup_advice(setup_link(settings, engine)))
        typer.echo(pairing_advice(directory.issue(campaign, new_pairing_code())))
    typer.echo(f"For a new set-up link, run: {command_line('setup')}")
    typer.echo(f"For a new pairing code, run: {command_line('pair')}")
