"""Who navigates, fishes and keeps a lookout, and what they roll."""

from companion.campaign.checks.circumstances import d20_test
from companion.campaign.driving.driver import require_able_driver
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import (
    Character,
    ForCharacter,
    find_character,
    owner,
)
from companion.campaign.rests.party import rest_check
from companion.campaign.vehicles.fitness import fit_to_work, is_down
from companion.campaign.vehicles.fleet import acts_for, occupant_test, tell_of
from companion.campaign.voyages.lookup import ForVoyage, find_under_way
from companion.rules.d20 import D20Test
from companion.rules.refusal import Refusal, why_not
from companion.rules.text import Text, text
from companion.rules.vehicles import seats
from companion.rules.vehicles.damage import journey_speed
from companion.rules.vehicles.vehicle import Vehicle
from companion.rules.voyages.settings import ShipDuty
from companion.rules.voyages.voyage import Voyage


def require_seaworthy(state: State, vehicle: Vehicle) -> None:
    if vehicle.starved_hands and why_not(seats.require_driver, vehicle):
        seats.require_driver(vehicle.but(starved_hands=0))
        raise Refusal("voyage.hands_starved", name=vehicle.name)
    require_able_driver(state, vehicle)
    if not journey_speed(vehicle, state.rules.vehicles):
        raise Refusal("voyage.no_speed", name=vehicle.name)


def on_duty(state: State, voyage: Voyage, vehicle: Vehicle, duty: ShipDuty) -> str | None:
    """Whoever is named, while they are aboard and fit. The hands or the driver navigate if not."""
    named = voyage.duties.get(duty)
    character = state.get(Character, named) if named and vehicle.occupant(named) else None
    if character and not is_down(state, character.id):
        return character.id
    if duty != "navigator":
        return None
    if vehicle.working_hands:
        return vehicle.all_hands.id
    driver = vehicle.driver
    return driver.id if driver and not is_down(state, driver.id) else None


def duty_test(state: State, who: str, duty: ShipDuty, *, penalized: bool = True) -> D20Test:
    rules = state.rules.voyages.duties.of(duty)
    check = rest_check(state, rules.skill, rules.dc, rules.tool)
    if state.get(Character, who):
        return d20_test(state, who, check, penalized=penalized)
    return occupant_test(state, who, check)


def duty_name(duty: str) -> Text:
    return text(f"voyage.duty.{duty}")


def require_able(tx: Transaction, vehicle: Vehicle, character: str) -> None:
    name = fit_to_work(tx, character).name
    if not vehicle.occupant(character):
        raise Refusal("voyage.not_aboard", who=name, name=vehicle.name)


class AssignDuty(ForVoyage, ForCharacter):
    duty: ShipDuty | None
    """Null stands them down."""


@command("voyage.assign", allow=owner)
def assign(tx: Transaction, args: AssignDuty) -> None:
    """Give a character a duty in place of any other. A player cannot take another player's."""
    voyage, vehicle = find_under_way(tx, args.voyage)
    who = find_character(tx, args.character).name
    duties = {duty: key for duty, key in voyage.duties.items() if key != args.character}
    headline = text("voyage.stands_down", who=who, name=vehicle.name)
    if args.duty:
        require_able(tx, vehicle, args.character)
        holder = on_duty(tx, voyage, vehicle, args.duty)
        if holder and holder == duties.get(args.duty) and not acts_for(tx, tx.user, holder):
            name = find_character(tx, holder).name
            raise Refusal("voyage.duty_taken", who=name, duty=duty_name(args.duty))
        duties[args.duty] = args.character
        headline = text("voyage.takes_duty", who=who, duty=duty_name(args.duty), name=vehicle.name)
    if duties != voyage.duties:
        tx.put(voyage.but(duties=duties))
        tell_of(tx, vehicle, headline, character=args.character)
        for key in set(voyage.duties.values()) - {args.character, *duties.values()}:
            if displaced := tx.get(Character, key):
                said = text("voyage.stands_down", who=displaced.name, name=vehicle.name)
                tell_of(tx, vehicle, said, character=key)
