"""Meals aboard, for the characters and then for the hands."""

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party import meals
from companion.campaign.party.roster import Character
from companion.campaign.vehicles.fleet import tell_of, vehicle_of
from companion.campaign.vehicles.stores import supply_aboard, take_supply
from companion.campaign.voyages.lookup import voyage_of
from companion.rules.text import text
from companion.rules.vehicles.design import capacity
from companion.rules.vehicles.vehicle import Vehicle
from companion.rules.voyages.forecast import Larder
from companion.rules.voyages.voyage import LogDay


def characters_aboard(state: State, vehicle: Vehicle) -> list[Character]:
    found = (state.get(Character, each.id) for each in vehicle.occupants)
    return [each for each in found if each and not each.sheet.dead]


def larder(state: State, vehicle: Vehicle, time: int | None = None) -> Larder:
    """What there is to eat, and who eats it. With a `time`, only who has yet to on that day."""

    def eats(key: str) -> bool:
        return state.rules.voyages.count_food and not (
            time is not None and meals.has_eaten(state, key, time)
        )

    eaters = (each for each in characters_aboard(state, vehicle) if eats(each.id))
    mouths = tuple(sorted(meals.mouth_of(state, each) for each in eaters))
    hands = _hands(state, vehicle) if eats(vehicle.id) else 0
    return Larder(supply_aboard(state, vehicle), mouths, hands * meals.daily_ration(state))


def can_feed_everyone(state: State, vehicle: Vehicle) -> bool:
    """For one more day. Packs are looked into only if the hold is short."""
    appetites = sum(each.sheet.appetite for each in characters_aboard(state, vehicle))
    need = (appetites + _hands(state, vehicle)) * meals.daily_ration(state)
    return need <= supply_aboard(state, vehicle) or bool(larder(state, vehicle).after_meals())


def serve(tx: Transaction, vehicle: Vehicle, page: LogDay, time: int, caught: int = 0) -> LogDay:
    """Serve the day that began at `time`. The catch is eaten first, and then kept if it fits."""
    held = supply_aboard(tx, vehicle)
    eaten = 0
    if tx.rules.voyages.count_food:
        meal = meals.eat(tx, characters_aboard(tx, vehicle), time, held + caught)
        for_hands, short = _feed_hands(tx, vehicle, time, held + caught - meal.from_hold)
        eaten = meal.from_hold + for_hands
        page = page.but(
            from_hold=page.from_hold + eaten,
            from_packs=page.from_packs + meal.from_packs,
            hungry=meal.hungry or tuple(k for k in page.hungry if meals.days_hungry(tx, k)),
            hungry_hands=short,
        )
        if not short and vehicle.starved_hands:
            vehicle = _with_starved(tx, vehicle, 0)
    if caught > eaten:
        room = max(0, capacity(vehicle.design, tx.rules.vehicles)["supply"] - held)
        kept = min(room, caught - eaten)
        tx.put(vehicle.but(cargo={**vehicle.cargo, "supply": vehicle.cargo["supply"] + kept}))
        return page.but(spoiled=page.spoiled + caught - eaten - kept)
    if eaten > caught:
        take_supply(tx, vehicle, eaten - caught)
    return page


def end_the_day(tx: Transaction, vehicle: Vehicle, page: LogDay) -> None:
    """Hunger tells on the characters, and hands who have starved stop working."""
    for key in page.hungry:
        if (character := tx.get(Character, key)) and not character.sheet.dead:
            meals.go_hungry(tx, character)
    unfed = meals.last_meal(tx, vehicle.id, tx.now).unfed if page.hungry_hands else ()
    starved = unfed[-1] if len(unfed) >= tx.rules.voyages.hands_starve_after_days else 0
    if starved != vehicle.starved_hands:
        _with_starved(tx, vehicle, starved)


@meals.served_elsewhere.register
def _is_served_aboard(state: State, character: str) -> bool:
    vehicle = vehicle_of(state, character)
    voyage = voyage_of(state, vehicle.id) if vehicle else None
    return bool(voyage and voyage.status == "under_way" and state.rules.voyages.count_food)


def _hands(state: State, vehicle: Vehicle) -> int:
    """Anyone aboard who has no sheet eats with them."""
    return vehicle.hands + sum(not state.get(Character, each.id) for each in vehicle.occupants)


def _feed_hands(tx: Transaction, vehicle: Vehicle, time: int, hold: int) -> tuple[int, int]:
    """Return the Supply that they eat, and how many of them go without."""
    last, each = meals.last_meal(tx, vehicle.id, time), meals.daily_ration(tx)
    counted = time < last.until
    wanting = next(iter(last.unfed), 0) if counted else _hands(tx, vehicle)
    fed = min(wanting, hold // each) if each else wanting
    short = wanting - fed
    if counted:
        tx.put(last.but(unfed=tuple(min(short, n) for n in last.unfed) if short else ()))
    elif wanting:
        tx.put(last.next_day(time, short, tx.rules.voyages.hands_starve_after_days))
    return fed * each, short


def _with_starved(tx: Transaction, vehicle: Vehicle, starved: int) -> Vehicle:
    if starved > vehicle.starved_hands and vehicle.hands:
        count = min(starved, vehicle.hands)
        tell_of(tx, vehicle, text("voyage.hands_starve", count=count, name=vehicle.name))
    tx.put(vehicle := vehicle.but(starved_hands=starved))
    return vehicle


def once_fed(state: State, vehicle: Vehicle) -> Vehicle:
    """With its starved hands back at work, if there is food for them."""
    has_food = supply_aboard(state, vehicle) or not state.rules.voyages.count_food
    return vehicle.but(starved_hands=0) if vehicle.starved_hands and has_food else vehicle
