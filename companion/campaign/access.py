"""Letting people in."""

from companion.campaign.engine.commands import NoArguments, command, gm_only
from companion.campaign.engine.turn import Turn
from companion.rules.fields import Id
from companion.rules.record import Record
from companion.store.credentials import Credential, new_pairing_code, new_token


class Invite(Record):
    user: Id


@command("user.invite", allow=gm_only, undoable=False)
def invite(turn: Turn, args: Invite) -> None:
    """Make a token with which one player connects without Foundry."""
    _hand_over(turn, "token", new_token(args.user, "player"))


@command("access.pairing_code", allow=gm_only, undoable=False)
def pairing_code(turn: Turn, args: NoArguments) -> None:
    """Make a one-time code that signs another browser in as a GM."""
    _hand_over(turn, "code", new_pairing_code())


def _hand_over(turn: Turn, field: str, credential: Credential) -> None:
    turn.rows.append(credential.row)
    turn.secrets[field] = credential.secret
