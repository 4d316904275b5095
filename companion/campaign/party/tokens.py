"""What the players know of the GM's creatures. It outlasts a token, a seat and a sheet."""

from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import ForCharacter, KnownToken
from companion.rules.disguise import Appearance, FromToken, TokenReading
from companion.rules.fields import Name


def read_token(tx: Transaction, creature: str, reading: TokenReading) -> Appearance:
    """Keep a reading, and return what the players know after it."""
    before = tx.get(KnownToken, creature)
    known = reading.shows(before.known, before.last) if before else reading.shows(reading, None)
    tx.put(KnownToken(id=creature, known=known, last=reading))
    return known


class NoteToken(ForCharacter, FromToken):
    name: Name | None = None
    """For someone who has no sheet here, such as a monster: the name on their token."""
    hidden: bool | None = None
    """Whether such a one's token is hidden, so that players are not told of them."""


@command("character.note_token", allow=gm_only, undoable=False)
def note_token(tx: Transaction, args: NoteToken) -> None:
    """Say how the token looks of a creature that has no sheet here. What is left out stays."""
    before = tx.get(KnownToken, args.character)
    known = before.known if before else Appearance(token_name=None, hidden=False)
    hidden = known.hidden if args.hidden is None else args.hidden
    read_token(tx, args.character, args.reading(args.name or known.token_name, hidden=hidden))
