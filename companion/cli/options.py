"""The options that subcommands share, and the way that they stop on a mistake."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from companion.server.settings import Settings
from companion.store.database import open_database
from companion.store.errors import StoreError

Data = Annotated[
    Path | None,
    typer.Option(envvar="COMPANION_DATA", help="The data folder. Default: your user data folder."),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(envvar="COMPANION_DATABASE_URL", help="A database other than the folder's own."),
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
        return Settings(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        stop(
            "\n".join(
                f"The setting COMPANION_{str(each['loc'][0]).upper()} is wrong: {each['msg']}."
                for each in error.errors()
            )
        )


@contextmanager
def database(settings: Settings, *, serving: bool = False) -> Iterator[Engine]:
    try:
        with open_database(settings.data, settings.database_url, serving=serving) as engine:
            yield engine
    except StoreError as error:
        stop(str(error))
    except DBAPIError as error:
        stop(f"The database refused: {error.orig}")
