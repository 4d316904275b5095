"""What a driver asks for, and what the rules make of it before any die is rolled."""

from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from companion.campaign.driving.combat import require_its_move
from companion.campaign.driving.driver import (
    Risk,
    brakes_risk,
    maneuver_risk,
    require_able_driver,
)
from companion.campaign.driving.trip import Trip
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.vehicles.fleet import ForVehicle, find_vehicle
from companion.rules.driving.grid import Point
from companion.rules.driving.maneuvers import failed_brakes, require_brakes
from companion.rules.driving.route import Route, following, legs, turned, turning
from companion.rules.driving.scene import Reference
from companion.rules.fields import Count, Id
from companion.rules.refusal import Refusal

MOST_POINTS = 100
MOST_DEGREES = 1_080
"""Of turning in one path. Sweeping a long vehicle around is the slowest part of a move."""


class Order(ForVehicle):
    scene: Id
    token: Id | None = None
    """The one that was dragged: the vehicle's, or its driver's."""
    path: Annotated[tuple[Point, ...], Field(max_length=MOST_POINTS, fail_fast=True)] = ()
    """Where that token's center is to go."""
    turn: Annotated[float, Field(ge=-360, le=360)] = 0
    """Degrees to the right, before it goes ahead."""
    ahead: Count = 0
    """Feet."""
    brake: bool = False
    out_of_sight: Annotated[tuple[Reference, ...], Field(fail_fast=True)] = ()
    """Tokens that walls or darkness keep from a player. They count as hidden."""

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        if sum(map(bool, (self.path, self.turn or self.ahead, self.brake))) > 1:
            raise ValueError("give only one of: path; turn and ahead; brake")
        return self


class Plan(NamedTuple):
    trip: Trip
    route: Route
    brakes: Risk | None = None
    maneuver: Risk | None = None


def plan(tx: Transaction, order: Order) -> Plan:
    vehicle, rules = find_vehicle(tx, order.vehicle), tx.rules
    trip = Trip(tx, vehicle, order.scene, order.token, () if tx.user.is_gm else order.out_of_sight)
    driver = require_able_driver(tx, vehicle, trip.left_behind)
    if combat := trip.scene.combat:
        require_its_move(tx, vehicle, driver, combat)
    if order.brake:
        require_brakes(vehicle, rules.vehicles)
        feet = vehicle.design.speed * rules.maneuvers.braking_share
        return Plan(trip, trip.ahead(trip.token.pose, feet) if combat else (trip.token.pose,))

    route = _dragged(trip, order, driver.id) if order.path else _steered(trip, order)
    if len(route) == 1:
        raise Refusal("drive.going_nowhere", name=vehicle.name)
    if turned(route) > MOST_DEGREES:
        raise Refusal("drive.too_winding", name=vehicle.name)
    fault = failed_brakes(vehicle, rules.vehicles) if legs(route) else None
    maneuver = trip.handling.maneuver_for(route, order.ahead) if combat else None
    return Plan(
        trip,
        route,
        brakes_risk(tx, vehicle, fault) if fault else None,
        maneuver_risk(tx, vehicle, maneuver) if maneuver else None,
    )


def _dragged(trip: Trip, order: Order, driver: str) -> Route:
    """Dragging the driver moves the vehicle by as much."""
    hull, scene = trip.token, trip.scene
    handles = (each for each in scene.tokens if each.actor in (hull.actor, driver))
    handle = next((each for each in handles if each.id == (order.token or hull.id)), None)
    if handle is None:
        raise Refusal("drive.wrong_token", name=trip.vehicle.name)
    x, y = handle.pose.to(hull.pose)
    points = [(point[0] + x, point[1] + y) for point in order.path]
    if not all(map(scene.holds, points)):
        raise Refusal("drive.off_the_map", name=trip.vehicle.name)
    return following(hull.pose, points, may_reverse=hull.long and scene.combat is None)


def _steered(trip: Trip, order: Order) -> Route:
    turn = turning(trip.token.pose, order.turn)
    return turn + trip.ahead(turn[-1], order.ahead)[1:] if order.ahead else turn
