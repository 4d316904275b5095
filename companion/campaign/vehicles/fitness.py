"""Who is in no state to work a vehicle: anyone dead or at 0 hit points, with a sheet or not."""

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import Character, ForCharacter, find_character
from companion.rules.record import Entity
from companion.rules.refusal import Refusal
from companion.rules.sheet import Sheet


class DownOccupant(Entity):
    """Someone with no sheet here who is down. That is Foundry's, so undo leaves it."""

    stored_as = "down_occupant"
    undoable = False


def is_down(state: State, key: str) -> bool:
    if character := state.get(Character, key):
        return character.sheet.down or character.sheet.dead
    return state.get(DownOccupant, key) is not None


def fit_to_work(tx: Transaction, key: str) -> Sheet:
    character = find_character(tx, key)
    if is_down(tx, key):
        raise Refusal("vehicle.worker_down", who=character.name)
    return character.sheet


class MarkDown(ForCharacter):
    down: bool


@command("vehicle.mark_down", allow=gm_only, undoable=False)
def mark_down(tx: Transaction, args: MarkDown) -> None:
    """Say whether someone aboard who has no sheet here is dead or at 0 hit points."""
    if args.down:
        tx.put(DownOccupant(id=args.character))
    else:
        tx.remove(DownOccupant, args.character)
