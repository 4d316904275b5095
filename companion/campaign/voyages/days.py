"""The days of a voyage, on the one clock. A day's dice are rolled soon after it begins."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion.campaign.driving.driver import maneuver_test
from companion.campaign.engine.effects import outbox
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.schedule import Due, Priority, falls_due_for
from companion.campaign.engine.events.signals import calendar_shifted
from companion.campaign.engine.log.parts import undone_in_parts
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import find_character
from companion.campaign.vehicles.damage import hit
from companion.campaign.vehicles.fleet import tell_of
from companion.campaign.vehicles.port_repairs import leave_port
from companion.campaign.vehicles.stores import supply_aboard
from companion.campaign.voyages import galley
from companion.campaign.voyages.duties import duty_test, on_duty, require_seaworthy
from companion.campaign.voyages.log import event_report, noting_the_unseen
from companion.rules import formula
from companion.rules.abilities import ability_modifier
from companion.rules.d20 import D20Test
from companion.rules.fields import HOUR, Seconds
from companion.rules.refusal import why_not
from companion.rules.report import Audience, Report
from companion.rules.text import Text, text
from companion.rules.vehicles import collisions, seats
from companion.rules.vehicles.damage import Blow, journey_speed
from companion.rules.vehicles.design import full_journey_speed
from companion.rules.vehicles.port_repairs import PortRepairs
from companion.rules.vehicles.vehicle import Vehicle
from companion.rules.voyages import passage
from companion.rules.voyages.settings import ShipDuty
from companion.rules.voyages.voyage import (
    DutyRoll,
    Halt,
    Headway,
    LogDay,
    SeaEvent,
    Stop,
    Voyage,
)

MOST_HALTS = 50
_ABOUT_THE_DRIVER = (
    "refusal.vehicle.no_driver",
    "refusal.vehicle.locked",
    "refusal.drive.driver_down",
)


def _one_duty_each(_: State, voyage: Voyage) -> None:
    if len(set(voyage.duties.values())) < len(voyage.duties):
        raise ValueError("a character holds one duty")


undone_in_parts(
    Voyage,
    "duties.*",
    "place",
    tuple(field for field in Voyage.model_fields if field not in ("duties", "place")),
    check=_one_duty_each,
)


@falls_due_for(Voyage)
def coming(tx: Transaction, voyage: Voyage) -> Iterator[Due]:
    if voyage.status != "under_way":
        return
    vehicle = tx.get(Vehicle, voyage.vehicle)
    if vehicle is None:
        yield Due(tx.now, partial(_abandon, tx, voyage))
    elif not voyage.begun:
        yield Due(dice_due_at(tx, voyage, vehicle), partial(_begin, tx, voyage, vehicle))
    elif voyage.resumed_at is not None and voyage.headway is None:
        time = min(dice_due_at(tx, voyage, vehicle), voyage.day_ends_at)
        yield Due(time, partial(_begin, tx, voyage, vehicle), Priority.FIRST)
    elif voyage.headway and voyage.headway.mph and not mph_of(tx, vehicle):
        yield Due(tx.now, partial(_go_adrift, tx, voyage, vehicle), Priority.FIRST)
    else:
        yield Due(voyage.day_ends_at, partial(_end, tx, voyage, vehicle), Priority.FIRST)


def _go_adrift(tx: Transaction, voyage: Voyage, vehicle: Vehicle) -> None:
    tx.rely_on(vehicle, part="hp")
    tx.put(voyage.adrift_from(tx.now))
    said = text("voyage.adrift", name=vehicle.name)
    if page := tx.get(LogDay, voyage.page(voyage.days + 1)):
        tx.put(page.but(notes=(*page.notes, said)))
    tell_of(tx, vehicle, said)


def mph_of(state: State, vehicle: Vehicle) -> float:
    """A wreck makes no way, and nor does what a malfunction has stopped."""
    return (journey_speed(vehicle, state.rules.vehicles) or 0) if vehicle.hp else 0


def dice_due_at(tx: Transaction, voyage: Voyage, vehicle: Vehicle) -> int:
    """They wait a while, but never past the earliest moment at which it could arrive."""
    wait = tx.rules.voyages.day_begins_after_minutes * 60
    if speed := full_journey_speed(vehicle.design, tx.rules.vehicles):
        wait = min(wait, max(1, passage.seconds_for(voyage.miles_left, speed)))
    return _under_way_since(voyage) + wait


def close(tx: Transaction, voyage: Voyage) -> None:
    """End a voyage where it is. Its log is kept, and its hands find food ashore."""
    tx.put(voyage.but(status="ended", halts=(), headway=None, paused=False))
    if (vehicle := tx.get(Vehicle, voyage.vehicle)) and vehicle.starved_hands:
        tx.put(vehicle.but(starved_hands=0))


def _abandon(tx: Transaction, voyage: Voyage) -> None:
    """Its vehicle is out of play, and time has passed without it."""
    close(tx, cut_the_day_short(tx, voyage, None))
    said = text("voyage.abandoned", destination=voyage.destination)
    tx.tell(Report(text=said, audience=Audience()))


def cut_the_day_short(tx: Transaction, voyage: Voyage, vehicle: Vehicle | None) -> Voyage:
    """Write a day that has begun into the log, with the miles that it has made so far."""
    if not voyage.begun:
        return voyage
    voyage = voyage.counted_to(tx.now)
    page = _write_miles(tx, voyage)
    if vehicle:
        move_token(tx, voyage, [page])
    if vehicle and page.event:
        tx.tell(event_report(vehicle, page, page.event))
    return voyage.but(days=voyage.days + 1, begun=False)


def move_token(tx: Transaction, voyage: Voyage, days: Sequence[LogDay]) -> None:
    start, end = days[0].made_before, days[-1].made_before + days[-1].miles
    route, miles = voyage.route, voyage.miles
    if route and (move := route.move(voyage.vehicle, start / miles, end / miles)):
        outbox.emit(tx, move)


def _write_miles(tx: Transaction, voyage: Voyage) -> LogDay:
    page = tx.get(LogDay, voyage.page(voyage.days + 1))
    assert page, "a day that has begun has its page"
    tx.put(page := page.but(miles=round(voyage.made - page.made_before, passage.PLACES)))
    return page


def _under_way_since(voyage: Voyage) -> Seconds:
    return max(voyage.day_starts_at, voyage.resumed_at or voyage.day_starts_at)


def _begin(tx: Transaction, voyage: Voyage, vehicle: Vehicle) -> None:
    """Play the day, or what is left of one that began while the voyage was paused."""
    key, number = voyage.page(voyage.days + 1), voyage.days + 1
    page = tx.get(LogDay, key) or LogDay(id=key, number=number, made_before=voyage.made)
    idle = text("voyage.lay_to") if voyage.paused else why_idle(tx, vehicle)
    headway = None
    if idle:
        for part in () if voyage.paused else _idle_for(tx, vehicle):
            tx.rely_on(vehicle, part=part)
        page = galley.serve(tx, vehicle, page.but(notes=(idle,)), voyage.day_starts_at)
    else:
        if tx.get(PortRepairs, vehicle.id):  # ordered while voyages were switched off
            leave_port(tx, vehicle.id)
        page, vehicle = _sail(tx, voyage, vehicle, page.but(notes=()) if page.notes else page)
        mph = mph_of(tx, vehicle) * page.share
        hours = passage.hours_a_day(vehicle.design, tx.rules.voyages)
        since = _under_way_since(voyage)
        headway = Headway(mph=mph, seconds=round(hours * HOUR), since=since)
    tx.put(
        noting_the_unseen(tx, vehicle, page),
        voyage.but(begun=True, headway=headway, resumed_at=None, played_in=tx.seq),
    )


def _idle_for(state: State, vehicle: Vehicle) -> tuple[str, ...]:
    """The parts that keep it from sailing. Undoing a change to those asks about the day."""
    return ("hands", "locked_to") if mph_of(state, vehicle) else ("hp",)


def why_idle(state: State, vehicle: Vehicle) -> Text | None:
    """It is for everyone's log, so it does not say whether the driver's seat is taken."""
    reason = why_not(require_seaworthy, state, vehicle)
    if reason and reason.key in _ABOUT_THE_DRIVER:
        return text("voyage.no_driver", name=vehicle.name)
    return reason


def _sail(
    tx: Transaction, voyage: Voyage, vehicle: Vehicle, page: LogDay
) -> tuple[LogDay, Vehicle]:
    """The weather, the helm, the navigator, the fisher, meals and an event, in that order."""
    rules = tx.rules.voyages
    key, rolls = voyage.weather, []
    if key is None:
        rolls.append(formula.read(rules.weather_dice).roll(text("voyage.weather"), tx.dice))
        key = passage.weather_on(rolls[0].total, rules)
    weather = rules.weather[key]
    if weather.helm:
        page, vehicle = _take_the_helm(tx, vehicle, page)
    navigator = _roll_duty(tx, voyage, vehicle, "navigator")
    lost = bool(navigator and not navigator.roll.success)
    caught, fisher = 0, _roll_duty(tx, voyage, vehicle, "fisher")
    if fisher and fisher.roll.success:
        score = find_character(tx, fisher.by).sheet.score(rules.catch_ability)
        bonus = ability_modifier(rules.catch_ability, score)
        rolls.append(formula.read(rules.catch).roll(text("voyage.catch"), tx.dice, bonus))
        caught = max(rules.least_catch, rolls[-1].total)
    page = galley.serve(tx, vehicle, page, voyage.day_starts_at, caught)
    page = page.but(
        weather=weather.name,
        share=passage.share_of_way(vehicle.design, weather, rules, lost=lost),
        rolls=(*page.rolls, *rolls),
        duties=(*page.duties, *filter(None, (navigator, fisher))),
        caught=caught,
        event=_roll_for_event(tx, voyage, vehicle),
    )
    return page, vehicle


def _take_the_helm(tx: Transaction, vehicle: Vehicle, page: LogDay) -> tuple[LogDay, Vehicle]:
    driver, roll = seats.require_driver(vehicle), maneuver_test(tx, vehicle).roll(tx.dice)
    page = page.but(duties=(DutyRoll(duty="helm", by=driver.id, roll=roll),))
    if roll.success:
        return page, vehicle
    label, held = text("voyage.storm_damage"), supply_aboard(tx, vehicle)
    damage = collisions.impact(vehicle.design.size, label, tx.rules.vehicles, tx.dice)
    harm = hit(tx, vehicle, Blow(damage.total, "bludgeoning"), [damage])
    page = page.but(
        rolls=(damage, *harm.rolls),
        notes=harm.details,
        damage=vehicle.hp - harm.vehicle.hp,
        spoiled=held - supply_aboard(tx, harm.vehicle),
    )
    return page, harm.vehicle


def _roll_duty(
    tx: Transaction, voyage: Voyage, vehicle: Vehicle, duty: ShipDuty
) -> DutyRoll | None:
    tx.rely_on(voyage, part="duties")
    who = on_duty(tx, voyage, vehicle, duty)
    return DutyRoll(duty=duty, by=who, roll=duty_test(tx, who, duty).roll(tx.dice)) if who else None


def _roll_for_event(tx: Transaction, voyage: Voyage, vehicle: Vehicle) -> SeaEvent | None:
    rules = tx.rules.voyages
    roll = D20Test(label=text("voyage.event_roll"), dc=rules.event_from).roll(tx.dice)
    if not roll.success:
        return None
    lookout = _roll_duty(tx, voyage, vehicle, "lookout")
    if not (lookout and lookout.roll.success):
        return SeaEvent(roll=roll, lookout=lookout)
    sighting = formula.read(rules.sighting).roll(text("voyage.sighting"), tx.dice)
    feet = max(0, sighting.total) * rules.sighting_feet
    return SeaEvent(roll=roll, lookout=lookout, sighting=sighting, feet=feet)


def _end(tx: Transaction, voyage: Voyage, vehicle: Vehicle) -> None:
    voyage, number = voyage.counted_to(voyage.day_ends_at), voyage.days + 1
    page = _write_miles(tx, voyage)
    galley.end_the_day(tx, vehicle, page)
    arrived = voyage.miles_left <= 0
    reasons: dict[Stop, object] = {
        "arrived": arrived,
        "event": page.event,
        "damage": page.damage,
        "food": not (arrived or galley.can_feed_everyone(tx, vehicle)),
    }
    halts = [each for each in voyage.halts if each.reason != "food"]
    halts += [Halt(day=number, reason=reason) for reason, found in reasons.items() if found]
    voyage = voyage.but(
        days=number,
        played_in=tx.seq,
        begun=False,
        headway=None,
        halts=tuple(halts[-MOST_HALTS:]),
        status="arrived" if arrived else "under_way",
    )
    tx.put(voyage)
    if not arrived and number >= tx.rules.voyages.most_days:
        tell_of(tx, vehicle, text("voyage.given_up", name=vehicle.name, days=number))
        close(tx, voyage)


@calendar_shifted.connect
def _keep_pace(tx: Transaction, shift: int) -> None:
    for voyage in list(tx.all(Voyage).values()):
        way, resumed = voyage.headway, voyage.resumed_at
        tx.put(
            voyage.but(
                departed_at=voyage.departed_at + shift,
                headway=way and way.but(since=way.since + shift),
                resumed_at=None if resumed is None else resumed + shift,
            )
        )
