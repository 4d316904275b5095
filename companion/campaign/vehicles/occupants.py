"""What those aboard are called, and whether the players know that they are there."""

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import character_removed
from companion.campaign.engine.formats.english import template
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.viewing.names import disguised
from companion.campaign.party.roster import Character, ForCharacter, find_character
from companion.rules.disguise import Appearance, TokenReading, TokenSource
from companion.rules.fields import Name
from companion.rules.record import Entity
from companion.rules.vehicles.vehicle import Occupant, Vehicle


class OccupantToken(Entity):
    """The token of someone who has no sheet here. That is Foundry's, so undo leaves it."""

    stored_as = "hidden_occupant"
    undoable = False

    hidden: bool = True
    name: str | None = None
    """None for the name under which they boarded."""
    reading: TokenReading | None = None
    """The last one. The other fields are what the players know."""


def occupant_name(state: State, occupant: Occupant) -> str:
    """Anyone may be told it. `name_for` gives a GM the real one."""
    if character := state.get(Character, occupant.id):
        return character.name
    if state.get(Vehicle, occupant.id):
        return template("vehicle.the_crew")
    if token := state.get(OccupantToken, occupant.id):
        return disguised(token.name or occupant.name, hidden=token.hidden)
    return occupant.name


class HideOccupant(ForCharacter):
    hidden: bool
    name: Name | None = None
    """The name on the token, if it has changed."""
    token_source: TokenSource = "active_scene"
    """Away from the active scene, only a change to `name` or `hidden` counts."""


@command("vehicle.hide_occupant", allow=gm_only, undoable=False)
def hide_occupant(tx: Transaction, args: HideOccupant) -> None:
    """Say whether the token is hidden of someone aboard who has no sheet here, and its name."""
    token = tx.get(OccupantToken, args.character) or OccupantToken(id=args.character, hidden=False)
    reading = TokenReading(token_name=args.name, hidden=args.hidden, source=args.token_source)
    seen = reading.shows(Appearance(token_name=token.name, hidden=token.hidden), token.reading)
    tx.put(token.but(reading=reading))
    note_token(tx, args.character, hidden=seen.hidden, name=seen.token_name)


def note_token(tx: Transaction, occupant: str, *, hidden: bool | None, name: str | None) -> None:
    """What is None stays as it was."""
    token = tx.get(OccupantToken, occupant) or OccupantToken(id=occupant, hidden=False)
    token = token.but(hidden=token.hidden if hidden is None else hidden, name=name or token.name)
    if token.hidden or token.name:
        tx.put(token)
    else:
        tx.remove(OccupantToken, occupant)


@character_removed.connect
def _keep_their_secret(tx: Transaction, character: str) -> None:
    """Their seat outlasts the sheet that said what the players know of them."""
    sheet = find_character(tx, character).snapshot
    if not sheet.owners and any(each.occupant(character) for each in tx.all(Vehicle).values()):
        note_token(tx, character, hidden=sheet.hidden, name=sheet.token_name)
