"""Effects queue by id and an actor has one marker, so no id is a character's and a vehicle's."""

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import character_synced, outcomes_undone
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import Character
from companion.rules.refusal import Refusal
from companion.rules.vehicles.vehicle import Vehicle


def require_no_character(state: State, key: str) -> None:
    if character := state.get(Character, key):
        raise Refusal("vehicle.is_a_character", name=character.name)


def require_no_vehicle(state: State, key: str) -> None:
    if vehicle := state.get(Vehicle, key):
        raise Refusal("vehicle.exists", name=vehicle.name)


character_synced.connect(require_no_vehicle)


@outcomes_undone.connect
def _refuse_taken(tx: Transaction) -> None:
    for key in tx.all(Vehicle):
        if tx.committed.get(Vehicle, key) is None:
            require_no_character(tx, key)
