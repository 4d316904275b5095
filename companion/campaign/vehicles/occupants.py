"""What those aboard are called, and whether the players know that they are there."""

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.formats.english import template
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.viewing.names import Disguised
from companion.campaign.party.roster import Character, ForCharacter
from companion.rules.record import Entity
from companion.rules.vehicles.vehicle import Occupant, Vehicle


class HiddenOccupant(Entity):
    """Someone with no sheet here, whose token is hidden. That is Foundry's, so undo leaves it."""

    stored_as = "hidden_occupant"
    undoable = False


def occupant_name(state: State, occupant: Occupant) -> str:
    """Anyone may be told it. `name_for` gives a GM the real one."""
    if character := state.get(Character, occupant.id):
        return character.name
    if state.get(Vehicle, occupant.id):
        return template("vehicle.the_crew")
    hidden = state.get(HiddenOccupant, occupant.id) is not None
    return Disguised(occupant.name, hidden=True) if hidden else occupant.name


class HideOccupant(ForCharacter):
    hidden: bool


@command("vehicle.hide_occupant", allow=gm_only, undoable=False)
def hide_occupant(tx: Transaction, args: HideOccupant) -> None:
    """Say whether the token is hidden of someone aboard who has no sheet here."""
    set_hidden(tx, args.character, hidden=args.hidden)


def set_hidden(tx: Transaction, occupant: str, *, hidden: bool) -> None:
    if hidden:
        tx.put(HiddenOccupant(id=occupant))
    else:
        tx.remove(HiddenOccupant, occupant)
