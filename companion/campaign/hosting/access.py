"""Letting people in, and showing them out."""

from collections import defaultdict
from typing import Annotated
from urllib.parse import urlencode

import segno
from pydantic import StringConstraints
from typing_extensions import TypedDict

from companion.campaign.engine.pipeline.commands import NoArguments, command, gm_only, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import Character
from companion.rules.fields import Id
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.store.credentials import (
    Credential,
    Role,
    digest,
    new_pairing_code,
    new_token,
    token_id,
)

SCRIPT = "script:"
"""Begins the user id of a script, so that the history and the list of tokens tell it apart."""

Address = Annotated[str, StringConstraints(pattern=r"^https?://[^\s#?]+$", max_length=300)]


def paired_gm(tx: Transaction, args: Record) -> None:
    """Only a GM with a token of their own may send it."""
    gm_only(tx)
    if tx.user.unpaired:
        raise Refusal("auth.pair_first")


class Invite(Record):
    user: Id
    address: Address | None = None
    """Where the player reaches the service. With it, `link` and its `qr` code come back too."""


class Invitation(TypedDict, total=False):
    token: str
    id: str
    """What `access.list` and `access.revoke` know it by."""
    link: str
    qr: str
    """The link's QR code, as a data URL."""


@command("user.invite", allow=paired_gm, undoable=False, secret=True)
def invite(tx: Transaction, args: Invite) -> Invitation:
    """Make a `token` with which one player connects without Foundry."""
    token = new_token(args.user, "player")
    invitation = Invitation(token=_issue(tx, token), id=token_id(digest(token.secret)))
    if args.address:
        # Browsers keep a fragment to themselves, so it reaches no proxy's log.
        fragment = urlencode({"campaign": tx.context.archive.campaign, "token": token.secret})
        link = f"{args.address.rstrip('/')}/#{fragment}"
        invitation |= {"link": link, "qr": segno.make_qr(link).svg_data_uri(light="#fff")}
    return invitation


class PairingCode(TypedDict, total=False):
    code: str


@command("access.pairing_code", allow=paired_gm, undoable=False, secret=True)
def pairing_code(tx: Transaction, args: NoArguments) -> PairingCode:
    """Make a one-time `code` that signs another browser in as a GM."""
    return {"code": _issue(tx, new_pairing_code())}


class ForScript(Record):
    name: Id


class ScriptToken(TypedDict, total=False):
    token: str
    id: str
    """What `access.list` and `access.revoke` know it by."""


@command("access.script_token", allow=paired_gm, undoable=False, secret=True)
def script_token(tx: Transaction, args: ForScript) -> ScriptToken:
    """Make a `token` with a GM's rights for a script or a bot."""
    token = new_token(f"{SCRIPT}{args.name}", "gm")
    return {"token": _issue(tx, token), "id": token_id(digest(token.secret))}


class IssuedToken(TypedDict):
    id: str
    user: str
    role: Role
    created_at: float
    """In seconds since 1970."""


class Player(TypedDict):
    user: str
    characters: list[str]
    """Their names."""


class Access(TypedDict):
    tokens: list[IssuedToken]
    players: list[Player]


@query("access.list", allow=paired_gm)
async def list_access(tx: Transaction, args: NoArguments) -> Access:
    """Read the `tokens` that still work, and the `players` who own characters."""
    owned = defaultdict(list)
    for character in sorted(tx.all(Character).values(), key=lambda each: each.name):
        for user in character.sheet.owners:
            owned[user].append(character.name)
    tokens: list[IssuedToken] = [
        {"id": token_id(stored), "user": user, "role": role, "created_at": created_at}
        for stored, user, role, created_at in await tx.context.archive.holders()
    ]
    players: list[Player] = [{"user": user, "characters": names} for user, names in owned.items()]
    return {"tokens": tokens, "players": players}


class Revoke(Record):
    id: Id


@command("access.revoke", allow=paired_gm, undoable=False)
async def revoke(tx: Transaction, args: Revoke) -> None:
    """Sign out one link, browser or script. Its connection closes within seconds."""
    holders = await tx.context.archive.holders()
    tx.revokes += [each.digest for each in holders if token_id(each.digest) == args.id]
    if not tx.revokes:
        raise Refusal("access.unknown")


def _issue(tx: Transaction, credential: Credential) -> str:
    tx.rows.append(credential.row)
    return credential.secret
