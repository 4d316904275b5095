"""`companion campaign`."""

import typer

from companion.cli import backups
from companion.cli.options import AsJson, Data, DatabaseUrl, database, read_settings, show, stop
from companion.invocation import command_line
from companion.store.credentials import new_token
from companion.store.directory import GM, Directory

app = typer.Typer(help="Create, list, export and import campaigns.", no_args_is_help=True)
app.command("export")(backups.export)
app.command("import")(backups.import_)


@app.command()
def create(
    name: str, data: Data = None, database_url: DatabaseUrl = None, as_json: AsJson = False
) -> None:
    """Create a campaign. With --json, also print a GM's token for scripts."""
    settings = read_settings(data=data, database_url=database_url)
    if not 0 < len(name.strip()) <= settings.name_length or not name.isprintable():
        stop(f"A campaign's name must be 1 to {settings.name_length} printable characters.")
    with database(settings) as engine:
        directory = Directory(engine)
        campaign = directory.create_campaign(name.strip())
        token = directory.issue(campaign, new_token(GM, "gm")) if as_json else None
    pair = command_line("pair", "--campaign", campaign)
    advice = f"Created {name}. To pair with it, run: {pair}"
    show(as_json, {"campaign": campaign, "token": token}, advice)


@app.command("list")
def list_campaigns(
    data: Data = None, database_url: DatabaseUrl = None, as_json: AsJson = False
) -> None:
    """List the campaigns."""
    with database(read_settings(data=data, database_url=database_url)) as engine:
        campaigns = Directory(engine).campaigns()
    lines = "\n".join(f"{each.id}  {each.name}" for each in campaigns)
    listed = [{"campaign": each.id, "name": each.name} for each in campaigns]
    show(as_json, listed, lines or "There is no campaign here yet.")
