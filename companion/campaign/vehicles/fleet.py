"""The campaign's vehicles: finding one, who may use it, and storing what became of it."""

from collections.abc import Iterable

from companion.campaign.checks.circumstances import d20_test
from companion.campaign.engine.effects import outbox
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.log.parts import undone_in_parts
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE, User
from companion.campaign.engine.viewing.names import name_for
from companion.campaign.party.roster import Character
from companion.campaign.vehicles.occupants import occupant_name, without_hidden_driver
from companion.rules.checks import Check
from companion.rules.d20 import D20Test, Mode
from companion.rules.dice import Roll
from companion.rules.fields import Id
from companion.rules.record import Record
from companion.rules.refusal import Refusal, why_not
from companion.rules.report import Audience, Report
from companion.rules.text import Text, verbatim
from companion.rules.vehicles import seats
from companion.rules.vehicles.design import Design
from companion.rules.vehicles.hands import hands_test
from companion.rules.vehicles.hull_change import HullChange
from companion.rules.vehicles.vehicle import Vehicle

_APART_FROM_FIGURES = (
    *("hidden", "token_name"),  # undoing a refit must give no secret away
    *("design.name", "resistant_to", "vulnerable_to", "also_immune_to"),  # nor what its actor sets
    *("design.notes", "design.cost"),  # nothing rests on these
)
_FIELDS = (
    *(field for field in Vehicle.model_fields if field != "design"),
    *(f"design.{field}" for field in Design.model_fields),
)


def _require_possible(state: State, restored: Vehicle) -> None:
    """A station that house rules have already left too full may stay so."""
    now, rules = state.get(Vehicle, restored.id) or restored, state.rules.vehicles
    if restored.momentum and why_not(seats.require_mobile, restored, rules):
        raise ValueError("it has momentum but cannot move")
    for hacker in restored.hacks.keys() - now.hacks.keys():
        if restored.locked_to is None or hacker in restored.locked_to:
            raise ValueError("a hacker has been let in since")
    for station, most in seats.places(restored, rules).items():
        if len(restored.at(station)) > max(most, len(now.at(station))):
            raise ValueError("a seat has been taken since")


undone_in_parts(
    Vehicle,
    ("hp", "malfunctions", "patched_at"),
    ("hands", "starved_hands"),
    "occupants.?",
    "mechanic",
    "momentum",
    "locked_to",
    "hacks.?",
    "magazines.?",
    "cargo.?",
    "crew_bonus",
    "deposits",
    "materials",
    "toolkit_aboard",
    *_APART_FROM_FIGURES,
    # Anything else may rest on its figures.
    tuple(field for field in _FIELDS if field not in _APART_FROM_FIGURES),
    check=_require_possible,
)


class ForVehicle(Record):
    vehicle: Id


class AtVehicle(ForVehicle):
    """The arguments of something that one character does to a vehicle."""

    character: Id


def find_vehicle(tx: Transaction, key: str) -> Vehicle:
    """One that is hidden from the sender is as unknown as one that does not exist."""
    vehicle = tx.get(Vehicle, key)
    if vehicle is None or not is_known_to(tx, tx.user, vehicle):
        raise Refusal("vehicle.unknown", vehicle=key)
    return vehicle


def vehicle_of(state: State, occupant: str) -> Vehicle | None:
    """The vehicle that someone is aboard."""
    return next((each for each in state.all(Vehicle).values() if each.occupant(occupant)), None)


def players_aboard(state: State, vehicle: Vehicle) -> set[str]:
    characters = (state.get(Character, each.id) for each in vehicle.occupants)
    return {user for character in characters if character for user in character.sheet.owners}


def is_known_to(state: State, user: User, vehicle: Vehicle) -> bool:
    return user.is_gm or not vehicle.hidden or user.id in players_aboard(state, vehicle)


def acts_for(state: State, user: User, occupant: str) -> bool:
    """Whoever has no sheet here, such as a monster, is the GM's."""
    character = state.get(Character, occupant)
    return character.answers_to(user) if character else user.is_gm


def their_owner(tx: Transaction, args: AtVehicle) -> None:
    """The character's owner may send it, and a GM may for anyone, with a sheet or not."""
    if not (tx.user.is_gm or acts_for(tx, tx.user, args.character)):
        raise Refusal("auth.not_your_character")


def anyone_aboard(tx: Transaction, args: ForVehicle) -> None:
    """A player who has a character aboard may send it, and so may a GM."""
    vehicle = find_vehicle(tx, args.vehicle)
    if not (tx.user.is_gm or tx.user.id in players_aboard(tx, vehicle)):
        raise Refusal("vehicle.nobody_aboard", name=vehicle.name)


def its_driver(tx: Transaction, args: ForVehicle) -> None:
    """The driver's owner may send it, and so may a GM."""
    vehicle = find_vehicle(tx, args.vehicle)
    if tx.user.is_gm:
        return
    driver = without_hidden_driver(tx, tx.user, vehicle).driver
    if driver is None:
        code = "vehicle.hands_drive" if vehicle.working_hands else "vehicle.no_driver"
        raise Refusal(code, name=vehicle.name)
    if not acts_for(tx, tx.user, driver.id):
        name = occupant_name(tx, driver)
        raise Refusal("vehicle.not_your_driver", name=vehicle.name, driver=name)


def driving_check(
    state: State, vehicle: Vehicle, *, dc: int | None = None, mode: Mode | None = None
) -> Check:
    """Driving, with any proficiency in that kind of vehicle."""
    tool = f"{vehicle.design.terrain}_vehicles"
    return Check(skill=state.rules.driving.skill, tool=tool, dc=dc, mode=mode)


def occupant_test(state: State, occupant: str, check: Check) -> D20Test:
    """A skill check by anyone aboard, or by `all_hands`. Without a sheet it is a plain d20."""
    if state.get(Character, occupant):
        return d20_test(state, occupant, check)
    label = verbatim(state.rules.skills[check.skill].name if check.skill else "d20")
    if vehicle := state.get(Vehicle, occupant):
        return hands_test(vehicle, state.rules.vehicles, label, check.dc, check.mode)
    return D20Test(label=label, mode=check.mode, dc=check.dc)


def keep(tx: Transaction, vehicle: Vehicle) -> None:
    """Store a vehicle, and have its actor's hit points follow."""
    before = tx.get(Vehicle, vehicle.id)
    if before and vehicle.has_actor:
        outbox.emit(tx, hull_change(before, vehicle))
    tx.put(vehicle)


def hull_change(before: Vehicle, after: Vehicle) -> HullChange:
    raised = after.design.hp - before.design.hp
    return HullChange(vehicle=after.id, hp=after.hp - before.hp, max_hp=raised)


def audience_of(state: State, vehicle: Vehicle) -> Audience | None:
    if vehicle.hidden:
        return Audience(users=tuple(sorted(players_aboard(state, vehicle))))
    return None


def tell_of(
    tx: Transaction,
    vehicle: Vehicle,
    headline: Text,
    details: Iterable[Text] = (),
    rolls: Iterable[Roll] = (),
    character: str | None = None,
) -> None:
    """Report on a vehicle to those who know of it."""
    about = tx.get(Character, character) if character else None
    tx.tell(
        Report(
            text=headline,
            details=tuple(details),
            rolls=tuple(rolls),
            character=about.id if about and name_for(ANYONE, about.name) else None,
            vehicle=vehicle.id,
            audience=audience_of(tx, vehicle),
        )
    )


def tell_gm_of(tx: Transaction, vehicle: Vehicle, headline: Text, *details: Text) -> None:
    tx.tell(Report(text=headline, details=details, vehicle=vehicle.id, audience=Audience()))


def tell_those_aboard(
    tx: Transaction, vehicle: Vehicle, headline: Text, character: str | None = None
) -> None:
    """For the log alone: the vehicle's sheet shows it, and it is not worth a card in chat."""
    tell_of(tx, vehicle, headline, character=character)
    audience = Audience(users=tuple(sorted(players_aboard(tx, vehicle))))
    tx.reports[-1] = tx.reports[-1].but(audience=audience).log_only()


def tell_owners_ashore(tx: Transaction, vehicle: Vehicle, key: str | None, said: Text) -> None:
    """A player who hears nothing of a hidden vehicle still hears of their own money and work."""
    character = tx.get(Character, key) if key and vehicle.hidden else None
    if character and (users := set(character.sheet.owners) - players_aboard(tx, vehicle)):
        audience = Audience(users=tuple(sorted(users)), gm=False)
        tx.tell(Report(text=said, character=character.id, audience=audience))
