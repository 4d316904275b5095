"""`companion call` and `companion commands`."""

import asyncio
import json
from typing import Annotated, Any

import typer
from websockets.exceptions import WebSocketException

from companion.cli.options import stop
from companion.client import Refused, connect


def call(
    command: Annotated[str, typer.Argument(help="Such as check.roll.")],
    arguments: Annotated[
        list[str] | None,
        typer.Argument(help="Each as name=value. A value is JSON if it can be, or else text."),
    ] = None,
    *,
    campaign: Annotated[str, typer.Option(envvar="COMPANION_CAMPAIGN", help="The campaign's id.")],
    token: Annotated[
        str,
        typer.Option(
            envvar="COMPANION_TOKEN", help="Prefer the variable: others can see an option."
        ),
    ],
    url: Annotated[
        str, typer.Option(envvar="COMPANION_URL", help="The service's address.")
    ] = "http://127.0.0.1:30100",
    dice: Annotated[
        list[int] | None, typer.Option("--die", help="A physical die. Repeat it for each.")
    ] = None,
    command_id: Annotated[
        str | None, typer.Option("--id", help="A command with this id runs only once.")
    ] = None,
) -> None:
    """Send one command to a running service, and print its result as JSON."""
    args = dict(map(_argument, arguments or ()))

    async def send() -> dict[str, Any]:
        async with connect(url, campaign, token) as client:
            return await client.send(command, args, dice=dice or None, command_id=command_id)

    try:
        typer.echo(json.dumps(asyncio.run(send())))
    except Refused as refused:
        stop(f"{refused} ({refused.code})")
    except (OSError, WebSocketException) as error:
        stop(f"No answer came from Companion at {url}: {error}")


def commands() -> None:
    """Print the reference of every command, as Markdown."""
    from companion.server.reference import reference  # the other subcommands need no aiohttp

    typer.echo(reference().encode(), nl=False)


def _argument(written: str) -> tuple[str, Any]:
    name, equals, value = written.partition("=")
    if not (name and equals):
        stop(f"Write each argument as name=value, which {written!r} is not.")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value
