"""The options that subcommands share, and the way that they stop on a mistake."""

import json
import re
from collections.abc import Container, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError
from pydantic_core import ErrorDetails
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from companion.invocation import Invocation, command_line, invoked_as
from companion.server.settings import Settings
from companion.store.database import open_database
from companion.store.directory import Listing
from companion.store.errors import StoreError

Data = Annotated[
    Path | None,
    typer.Option(envvar="COMPANION_DATA", help="The data folder. Default: your user data folder."),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(envvar="COMPANION_DATABASE_URL", help="A database other than the folder's own."),
]
Port = Annotated[
    int | None, typer.Option(envvar="COMPANION_PORT", help="The port. Default: 30100.")
]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        envvar="COMPANION_PUBLIC_URL",
        help="Where Foundry reaches the service, if a proxy or Docker makes that differ.",
    ),
]
Which = Annotated[
    str | None, typer.Option(help="The campaign's name or id, if there is more than one.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]


def stop(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def show(as_json: bool, data: object, words: str) -> None:
    typer.echo(json.dumps(data) if as_json else words)


def read_settings(**given: Any) -> Settings:
    """Options that were given outrank the environment."""
    try:
        settings = Settings(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        stop("\n".join(_mistake(each, given) for each in error.errors()))
    invoked_as(_invocation(settings))
    return settings


def _mistake(error: ErrorDetails, options: Container[str]) -> str:
    from companion.campaign.engine.formats.english import in_english  # slow to import
    from companion.rules.mistakes import problem_in

    name = str(error["loc"][0])
    option = f"--{name.replace('_', '-')} or " if name in options else ""
    return f"The setting {option}COMPANION_{name.upper()} {in_english(problem_in(error))}."


def _invocation(settings: Settings) -> Invocation:
    storage = ["--data", str(settings.data.absolute())]
    if settings.database_url:
        storage += ["--database-url", _without_password(settings.database_url)]
    address = ["--port", str(settings.port)] if "port" in settings.model_fields_set else []
    if settings.public_address:
        address += ["--public-url", settings.public_address]
    return Invocation(tuple(storage), tuple(address), settings.compose_service)


def _without_password(url: str) -> str:
    """What is printed is often kept in a log."""
    return re.sub(r"(://[^:/@]*:).*(?=@)|(password=)[^&]*", r"\1\2PASSWORD", url)


def choose(campaigns: list[Listing], wanted: str | None) -> Listing:
    if not campaigns:
        stop(f"There is no campaign here yet. Check --data, or run: {command_line('serve')}")
    if wanted is None:
        campaigns = [each for each in campaigns if not each.is_sample] or campaigns
    matches = campaigns if wanted is None else named(campaigns, wanted)
    if len(matches) != 1:
        listed = "".join(f"\n  {each.id}  {each.name}" for each in campaigns)
        lacks = "" if matches else f"There is no campaign called {wanted} here. "
        stop(f"{lacks}Name one of these campaigns with --campaign:{listed}")
    return matches[0]


def named(campaigns: list[Listing], wanted: str) -> list[Listing]:
    return [each for each in campaigns if wanted.casefold() in (each.id, each.name.casefold())]


@contextmanager
def database(
    settings: Settings, *, serving: bool = False, afresh: bool = False
) -> Iterator[Engine]:
    with (
        stopping_on_store_errors(),
        open_database(
            settings.data,
            settings.database_url,
            serving=serving,
            backups=settings.backups,
            afresh=afresh or settings.start_afresh,
        ) as engine,
    ):
        yield engine


@contextmanager
def stopping_on_store_errors() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        stop(str(error))
    except DBAPIError as error:
        stop(f"The database refused: {error.orig}")
