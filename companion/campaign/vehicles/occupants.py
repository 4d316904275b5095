"""What those aboard are called, and whether the players know that they are there."""

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.formats.english import template
from companion.campaign.engine.viewing.names import disguised
from companion.campaign.party.roster import Character, KnownToken
from companion.rules.vehicles.vehicle import Occupant, Vehicle


def occupant_name(state: State, occupant: Occupant) -> str:
    """Anyone may be told it. `name_for` gives a GM the real one."""
    if character := state.get(Character, occupant.id):
        return character.name
    if state.get(Vehicle, occupant.id):
        return template("vehicle.the_crew")
    if token := state.get(KnownToken, occupant.id):
        return disguised(token.known.token_name or occupant.name, hidden=token.known.hidden)
    return occupant.name
