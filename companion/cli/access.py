"""`companion pair` and `companion revoke`."""

from typing import Annotated

import typer

from companion.cli.options import AsJson, Data, DatabaseUrl, database, read_settings, show, stop
from companion.store.credentials import CODE_MINUTES, new_pairing_code
from companion.store.directory import Directory

Which = Annotated[
    str | None, typer.Option(help="The campaign's name or id, if there is more than one.")
]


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
        chosen = _choose(directory, campaign)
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
        count = directory.revoke(_choose(directory, campaign), user)
    show(as_json, {"revoked": count}, f"Tokens revoked: {count}")


def _choose(directory: Directory, wanted: str | None) -> str:
    campaigns = directory.campaigns()
    if not campaigns:
        stop("There is no campaign here yet. Run `companion serve` once, or check --data.")
    matches = [
        each
        for each in campaigns
        if wanted is None or wanted.casefold() in (each.id, each.name.casefold())
    ]
    if len(matches) != 1:
        listed = "".join(f"\n  {each.id}  {each.name}" for each in campaigns)
        stop(f"Name one of these campaigns with --campaign:{listed}")
    return matches[0].id
