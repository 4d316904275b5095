"""`companion call` and `companion commands`."""

import asyncio
import json
import re
from typing import Annotated, Any

import typer
from websockets.exceptions import WebSocketException

from companion.cli.options import stop
from companion.client import Refused, connect
from companion.invocation import command_line


def call(
    command: Annotated[str, typer.Argument(help="Such as check.roll.")],
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            help="Each as name=value. A value is text where the command takes text, or else JSON."
        ),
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
    if not re.fullmatch(r"[\w-]+", campaign):
        stop(f"--campaign takes an id here, not a name. Run: {command_line('campaign', 'list')}")
    args = dict(_argument(command, each) for each in arguments or ())

    async def send() -> dict[str, Any]:
        async with connect(url, campaign, token) as client:
            return await client.send(command, args, dice=dice or None, command_id=command_id)

    try:
        typer.echo(json.dumps(asyncio.run(send())))
    except Refused as refused:
        if refused.code == "auth.bad_token":
            stop(f"The token is wrong, or --campaign is not its campaign's id. ({refused.code})")
        stop(f"{refused} ({refused.code})")
    except (OSError, WebSocketException) as error:
        stop(f"No answer came from Companion at {url}: {error}")


def commands() -> None:
    """Print the reference of every command, as Markdown."""
    from companion.server.reference import reference  # the other subcommands need no aiohttp

    typer.echo(reference().encode(), nl=False)


def _argument(command: str, written: str) -> tuple[str, Any]:
    name, equals, words = written.partition("=")
    if not (name and equals):
        stop(f"Write each argument as name=value, which {written!r} is not.")
    try:
        value = json.loads(words)
        json.dumps(value, allow_nan=False)  # Python reads NaN and 1e999, which JSON has not
    except ValueError:
        return name, words
    is_text = not isinstance(value, str | None) and _takes_only_text(command, name)
    return name, words if is_text else value


def _takes_only_text(command: str, argument: str) -> bool:
    from companion.campaign.engine.pipeline.commands import COMMANDS  # imports every rule
    from companion.campaign.hosting.registration import register_subjects

    register_subjects()
    if command not in COMMANDS:
        return False
    schema = COMMANDS[command].arguments.model_json_schema()["properties"].get(argument, {})
    return {each.get("type") for each in schema.get("anyOf", [schema])} - {"null"} == {"string"}
