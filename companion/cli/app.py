"""The table of subcommands."""

from typing import Annotated

import typer

from companion import __version__
from companion.cli import access, backups, campaigns, doctor, scripting, serve

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(access.setup)
app.command()(access.pair)
app.command()(access.revoke)
app.command()(backups.backup)
app.command()(backups.restore)
app.command()(doctor.doctor)
app.command()(scripting.call)
app.command()(scripting.commands)
app.add_typer(campaigns.app, name="campaign")


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(__version__)
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Companion: a self-hosted rules and sync service for Foundry VTT."""


def main() -> None:
    app(prog_name="companion")
