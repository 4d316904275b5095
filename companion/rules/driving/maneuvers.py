"""What a vehicle may do in a round, and which checks its driver must make for it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from companion.rules.driving.grid import Grid
from companion.rules.driving.route import Route, as_far_as, legs, turned
from companion.rules.driving.settings import ManeuverRules
from companion.rules.refusal import Refusal
from companion.rules.text import text
from companion.rules.vehicles.settings import Malfunction, VehicleRules
from companion.rules.vehicles.vehicle import Vehicle

Maneuver = Literal["sharp_turn", "dash", "steering", "stunt"]

_SPARE_FEET = 0.25
"""Positions are whole pixels, so a move of exactly its Speed can measure a little more."""


@dataclass(frozen=True)
class Handling:
    """One vehicle's limits on one map."""

    vehicle: Vehicle
    grid: Grid
    feet: Callable[[Route], float]
    """What a route costs of its Speed."""
    rules: ManeuverRules
    bad_steering: bool

    def maneuver_for(self, route: Route, asked: int = 0) -> Maneuver | None:
        """The maneuver that a route takes in combat, if any. Refuses one that nothing allows.

        `asked` is the feet that were ordered, of which the map may have room for fewer.
        """
        if self._is_plain(route):
            return None
        rules, speed = self.rules, self.vehicle.design.speed
        if not legs(route):
            self._require_turn(route, rules.standing_turn_degrees)
            return "steering"
        self._require_turn(route, max(rules.sharp_turn_degrees, self._easy_turn))
        if self._goes_at_most(route, speed):
            return "steering" if self._turns_at_most(route, self._easy_turn) else "sharp_turn"
        dash = speed * rules.dash_share
        if self._turns_at_most(route, 0) and self._goes_at_most(route, dash):
            return "dash"
        feet, name = asked or round(self.feet(route)), self.vehicle.name
        raise Refusal("drive.too_far", name=name, feet=feet, speed=speed, dash=int(dash))

    def without_maneuver(self, route: Route) -> Route:
        """After a failed check it gets as far along the route as plain driving takes it."""
        if not legs(route):
            return route[:1]
        return as_far_as(route, self._is_plain_move, self.grid)

    def _is_plain(self, route: Route) -> bool:
        if legs(route):
            return self._is_plain_move(route)
        most = 0 if self.bad_steering else self.rules.standing_turn_degrees
        return self._turns_at_most(route, most)

    def _is_plain_move(self, route: Route) -> bool:
        most, speed = 0 if self.bad_steering else self._easy_turn, self.vehicle.design.speed
        return self._turns_at_most(route, most) and self._goes_at_most(route, speed)

    @property
    def _easy_turn(self) -> int:
        return self.rules.hex_turn_degrees if self.grid.hexagonal else self.rules.turn_degrees

    def _goes_at_most(self, route: Route, feet: float) -> bool:
        return self.feet(route) <= feet + _SPARE_FEET

    def _turns_at_most(self, route: Route, degrees: int) -> bool:
        return turned(route) <= degrees + self.rules.straight_degrees

    def _require_turn(self, route: Route, most: int) -> None:
        if not self._turns_at_most(route, most):
            name, degrees = self.vehicle.name, round(turned(route))
            raise Refusal("drive.too_sharp", name=name, degrees=degrees, most=most)


def failed_brakes(vehicle: Vehicle, rules: VehicleRules) -> Malfunction | None:
    return next((fault for fault in vehicle.faults(rules).values() if fault.no_brakes), None)


def require_brakes(vehicle: Vehicle, rules: VehicleRules) -> None:
    if not vehicle.momentum:
        raise Refusal("drive.no_momentum", name=vehicle.name)
    if fault := failed_brakes(vehicle, rules):
        cause = text("malfunction.suffered", name=fault.name)
        raise Refusal("drive.no_brakes", name=vehicle.name, cause=cause)


def feels_terrain(vehicle: Vehicle) -> bool:
    """Whether difficult terrain slows it."""
    design = vehicle.design
    return not (design.terrain == "air" or design.has("all_terrain") or design.has("hover"))


def counted_round(number: int, initiative: float | None, rules: ManeuverRules) -> int:
    """The last round whose coasting count has gone by, at someone's turn. The count loses ties."""
    return number if initiative is None or initiative < rules.coasting_count else number - 1
