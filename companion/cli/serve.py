"""`companion serve`."""

import logging
from functools import partial
from typing import Annotated

import typer

from companion import __version__
from companion.cli.access import pairing_advice
from companion.cli.options import Data, DatabaseUrl, database, read_settings, stop
from companion.server.module import module_files
from companion.server.settings import Settings
from companion.store.credentials import new_pairing_code
from companion.store.directory import Directory

FIRST_CAMPAIGN = "My campaign"


def serve(
    host: Annotated[
        str | None,
        typer.Option(envvar="COMPANION_HOST", help="The address to listen on. Default: 127.0.0.1."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(envvar="COMPANION_PORT", help="The port. Default: 30100.")
    ] = None,
    data: Data = None,
    database_url: DatabaseUrl = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="COMPANION_PUBLIC_URL",
            help="Where Foundry reaches the service, if a proxy or Docker makes that differ.",
        ),
    ] = None,
) -> None:
    """Run the service."""
    from companion.server.running import run  # the other subcommands start faster without it

    settings = read_settings(
        host=host, port=port, data=data, database_url=database_url, public_url=public_url
    )
    if "vendor/lit-html.js" not in module_files():
        stop("The Foundry module has not been built. In the checkout, start with: make run")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with database(settings, serving=True) as engine:
        try:
            run(engine, settings, partial(_greet, settings, Directory(engine)))
        except OSError as error:
            stop(
                f"Companion cannot listen on {settings.host}, port {settings.port}: "
                f"{error.strerror}. Stop what is using the port, or change --host or --port."
            )


def _greet(settings: Settings, directory: Directory) -> None:
    """Say where the service is and, for as long as no GM has paired, how to."""
    address = settings.public_address or _local_address(settings)
    typer.echo(f"Companion {__version__} is running at {address}")
    typer.echo(f"In Foundry, choose Install Module and paste: {address}/module.json")
    campaigns = directory.campaigns()
    if not any(each.has_gm for each in campaigns):
        campaign = campaigns[0].id if campaigns else directory.create_campaign(FIRST_CAMPAIGN)
        typer.echo(pairing_advice(directory.issue(campaign, new_pairing_code())))
    typer.echo("For a new pairing code, run: companion pair")


def _local_address(settings: Settings) -> str:
    host = "127.0.0.1" if settings.host in ("0.0.0.0", "::") else settings.host
    return f"http://[{host}]:{settings.port}" if ":" in host else f"http://{host}:{settings.port}"
