"""Driving a route to its end, through whatever is in the way."""

from collections.abc import Collection

from companion.campaign.driving.driver import maneuver_test
from companion.campaign.driving.trip import Trip
from companion.campaign.driving.wounding import wound
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.vehicles.damage import hit
from companion.campaign.vehicles.fleet import tell_of
from companion.rules.dice import Roll
from companion.rules.driving import wounds
from companion.rules.driving.route import Pose, Route, legs
from companion.rules.driving.scene import Token
from companion.rules.refusal import why_not
from companion.rules.report import Audience, Report
from companion.rules.text import Text, text
from companion.rules.vehicles import collisions, seats
from companion.rules.vehicles.damage import Blow
from companion.rules.vehicles.vehicle import Vehicle


def travel(trip: Trip, route: Route, *, momentum: bool, aimed_at: Collection[str] = ()) -> None:
    """Move the vehicle. If it does move, and nothing stops it, it is left with `momentum`."""
    tx, course = trip.tx, trip.plot(route)
    trip.unseat_those_left_behind()
    route, shunts, stopped = course.route, [], False
    for other, so_far, place in course.impacts:
        _collide(trip, other, stops=place is None, aimed=bool(other and other.id in aimed_at))
        if other is None or place is None or is_stuck(trip):
            route, stopped = so_far, True
            break
        shunts.append((other, (other.pose, Pose(*place, other.rotation))))
    trip.move([(trip.token, route), *shunts])
    if stopped or legs(route):
        tx.put(trip.vehicle.but(momentum=momentum and not stopped))


def is_stuck(trip: Trip) -> bool:
    return why_not(seats.require_mobile, trip.vehicle, trip.tx.rules.vehicles) is not None


def is_rammed(tx: Transaction, other: Token) -> bool:
    """Whether hitting this on purpose takes a check."""
    return tx.rules.maneuvers.ramming and tx.get(Vehicle, other.actor) is None


def _collide(trip: Trip, other: Token | None, *, stops: bool, aimed: bool) -> None:
    tx, vehicle = trip.tx, trip.vehicle
    ram = _ram(tx, vehicle, other) if other and aimed and is_rammed(tx, other) else None
    taken, dealt, _ = collisions.collide(
        vehicle.design.size, other.size if other else "wall", tx.rules.vehicles, tx.dice
    )
    missed = bool(ram and not ram.success)
    struck = tx.get(Vehicle, other.actor) if other else None
    details = [text("drive.ram_missed")] if missed else []
    victim = None if struck or missed else other
    damage = wounds.through(victim, dealt.total) if victim else 0
    if victim:
        details += (text(f"drive.defense.{each}", other=victim.name) for each in victim.defenses)
        details.append(text("drive.wounded", other=victim.name, amount=damage))
    rolls = [roll for roll in (ram, taken, None if missed else dealt) if roll and roll.dice]
    _tell(trip, other, details, rolls, stops=stops)
    if victim:
        wound(tx, victim, damage, unseen=victim.hidden or trip.is_secret(trip.token))

    if amount := int(taken.total * (tx.rules.maneuvers.missed_ram_share if missed else 1)):
        hit(tx, vehicle, Blow(amount, "bludgeoning"))
    if other and struck and struck.id != vehicle.id:
        with trip.discreetly(other):
            hit(tx, struck, Blow(dealt.total, "bludgeoning"))


def _tell(
    trip: Trip, other: Token | None, details: list[Text], rolls: list[Roll], *, stops: bool
) -> None:
    tx, vehicle = trip.tx, trip.vehicle
    stopped = [text("drive.stopped")] if stops else []
    if other is None:
        tell_of(tx, vehicle, text("collision.with_wall", name=vehicle.name), stopped, rolls)
        return
    headline = text("drive.hits", name=vehicle.name, other=other.name)
    details = [*details, *(stopped or [text("drive.shunted", other=other.name)])]
    if other.hidden:
        tell_of(tx, vehicle, text("drive.hits_unseen", name=vehicle.name), stopped, rolls)
        tx.tell(Report(text=headline, details=tuple(details), audience=Audience()))
    else:
        tell_of(tx, vehicle, headline, details, rolls)


def _ram(tx: Transaction, vehicle: Vehicle, other: Token) -> Roll:
    """The table learns whether it hit, but not the creature's AC."""
    return maneuver_test(tx, vehicle).but(dc=other.ac).roll(tx.dice).but(dc=None)
