"""Driving: seeing what a move would meet, and making it."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.driving.combat import last_move
from companion.campaign.driving.crashes import is_rammed, is_stuck, travel
from companion.campaign.driving.driver import Risk, attempt
from companion.campaign.driving.orders import Order, Plan, plan
from companion.campaign.engine.pipeline.commands import command, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.vehicles.fleet import its_driver, tell_of
from companion.rules.driving.route import legs, turned
from companion.rules.driving.scene import Token
from companion.rules.fields import Count, Id
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text, verbatim
from companion.rules.vehicles import seats

WALL = "wall"


class ManeuverCheck(TypedDict):
    purpose: Text
    dc: int
    chance: float
    """Of success, from 0 to 1."""
    at_stake: Text


class MoveObstacle(TypedDict):
    id: str
    """A token's id, or `wall`."""
    name: Text
    stops: bool
    """Whether the move ends there."""
    takes: str | None
    """The dice of the damage that the vehicle takes."""
    deals: str | None
    """The dice of the damage that the vehicle deals."""
    rammed: bool
    """Whether hitting it takes a check."""


class MovePreview(TypedDict):
    """What a move would meet. For a player, it is as if hidden tokens were not there."""

    summary: Text
    in_combat: bool
    checks: list[ManeuverCheck]
    obstacles: list[MoveObstacle]


@query("drive.preview", allow=its_driver, lengthy=True)
def preview(tx: Transaction, args: Order) -> MovePreview:
    """See which checks a move needs and what it would hit, of the things that the sender knows."""
    planned = plan(tx, args)
    trip = planned.trip
    return {
        "summary": _summary(planned, args),
        "in_combat": trip.scene.combat is not None,
        "checks": [_check(risk) for risk in (planned.brakes, planned.maneuver) if risk],
        "obstacles": [
            _obstacle(planned, args, impact.other, stops=impact.shunted_to is None)
            for impact in trip.plot(planned.route, seen_by=tx.user).impacts
        ],
    }


class Move(Order):
    accept: Annotated[tuple[Id, ...], Field(max_length=1_000)] = ()
    """The `id` of each obstacle in the preview that the driver means to hit."""
    checks: Count | None = None
    """How many the preview listed. If the move now needs more, it is refused."""


@command("drive.move", allow=its_driver, lengthy=True)
def move(tx: Transaction, args: Move) -> None:
    """Drive. It is refused if it would hit something in sight that the driver has not accepted."""
    trip, route, brakes, maneuver = planned = plan(tx, args)
    foreseen = [impact.other for impact in trip.plot(route, seen_by=tx.user).impacts]
    if unwanted := [each for each in foreseen if _key(each) not in args.accept]:
        raise Refusal("drive.unconfirmed", name=trip.vehicle.name, others=[*map(_name, unwanted)])
    if args.checks is not None and args.checks < bool(brakes) + bool(maneuver):
        raise Refusal("drive.unconfirmed_check", name=trip.vehicle.name)

    with trip.discreetly(trip.token):
        if combat := trip.scene.combat:
            tx.put(last_move(trip.vehicle, combat.id, combat.round))
        if combat or args.brake or foreseen or trip.left_behind:
            driver = seats.require_driver(trip.vehicle)
            tell_of(tx, trip.vehicle, _summary(planned, args), character=driver.id)
        if args.brake:
            tx.put(trip.vehicle.but(momentum=False))
        handling = trip.handling  # as it is before a failed check can break anything
        if brakes:
            attempt(tx, trip.vehicle, brakes)
        if maneuver and not is_stuck(trip) and not attempt(tx, trip.vehicle, maneuver):
            route = handling.without_maneuver(route)
        if not is_stuck(trip):
            aimed_at = [] if args.brake else [*map(_key, foreseen)]
            travel(trip, route, momentum=bool(combat) and not args.brake, aimed_at=aimed_at)
    if args.path:  # a drag has no panel to show what came of it
        tx.mark_unprompted()


def _summary(planned: Plan, order: Order) -> Text:
    trip, route = planned.trip, planned.route
    name, degrees = trip.vehicle.name, round(turned(route))
    if not legs(route):
        return text("drive.halts" if order.brake else "drive.turns", name=name, degrees=degrees)
    if trip.scene.combat is None:
        return text("drive.drives", name=name)
    said = "drive.brakes" if order.brake else "drive.goes_turning" if degrees else "drive.goes"
    return text(said, name=name, feet=round(trip.feet(route)), degrees=degrees)


def _check(risk: Risk) -> ManeuverCheck:
    assert risk.test.dc is not None
    return {
        "purpose": risk.purpose,
        "dc": risk.test.dc,
        "chance": float(risk.test.chance()),
        "at_stake": risk.at_stake,
    }


def _obstacle(planned: Plan, order: Order, other: Token | None, *, stops: bool) -> MoveObstacle:
    tx, own = planned.trip.tx, planned.trip.vehicle.design.size
    sizes, size = tx.rules.vehicles.sizes, other.size if other else own
    return {
        "id": _key(other),
        "name": _name(other),
        "stops": stops,
        "takes": None if size == "tiny" else sizes[size].collision,
        "deals": sizes[own].collision if other else None,
        "rammed": bool(other and not order.brake and is_rammed(tx, other)),
    }


def _key(other: Token | None) -> str:
    return other.id if other else WALL


def _name(other: Token | None) -> Text:
    return verbatim(other.name) if other else text("drive.wall")
