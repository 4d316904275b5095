"""What those aboard are called, and whether the players know that they are there."""

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.formats.english import template
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.names import disguised, name_for
from companion.campaign.party.roster import Character, KnownToken
from companion.rules.vehicles import seats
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


def without_hidden_driver(state: State, user: User, vehicle: Vehicle) -> Vehicle:
    """For a view. A driver's seat that looks free must be spoken of as free."""
    driver = vehicle.driver
    if driver and not name_for(user, occupant_name(state, driver)):
        return seats.leave(vehicle, driver.id)
    return vehicle
