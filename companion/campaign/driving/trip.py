"""One vehicle's token on one scene, about to move."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from companion.campaign.checks.rolling import confide
from companion.campaign.driving.scenes import find_scene, move_tokens
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.party.roster import Character
from companion.campaign.vehicles.aboard import Leave, leave
from companion.campaign.vehicles.fleet import players_aboard
from companion.rules.driving import riders
from companion.rules.driving.maneuvers import Handling, feels_terrain
from companion.rules.driving.route import Pose, Route, as_far_as, legs, straight_on
from companion.rules.driving.scene import Token
from companion.rules.refusal import Refusal
from companion.rules.report import Audience
from companion.rules.text import text
from companion.rules.vehicles.vehicle import Vehicle

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

    from companion.rules.driving.course import Course


class Trip:
    """Geometry is imported on first use, because Shapely would slow every start of the service."""

    def __init__(
        self,
        tx: Transaction,
        vehicle: Vehicle,
        scene: str,
        token: str | None = None,
        out_of_sight: Iterable[str] = (),
    ) -> None:
        self.tx = tx
        self.scene_id = scene
        self.scene = find_scene(tx, scene)
        self._vehicles = tx.all(Vehicle)
        own = [each for each in self.scene.tokens if each.actor == vehicle.id]
        if not own:
            raise Refusal("drive.no_token", name=vehicle.name)
        self.token = next((each for each in own if each.id == token), own[0])
        tx.rely_on(vehicle, part="id")
        self._riders = riders.riders_on(self.scene, self._vehicles, self.token)
        self.left_behind = riders.left_behind(self.scene, vehicle, self._riders)
        self._out_of_sight = set(out_of_sight) - {self.token.id}
        self._courses: dict[Route, Course] = {}

    @property
    def vehicle(self) -> Vehicle:
        """As it is now, with whatever the trip has done to it."""
        vehicle = self.tx.get(Vehicle, self.token.actor)
        assert vehicle
        return vehicle

    @property
    def handling(self) -> Handling:
        rules, vehicle = self.tx.rules, self.vehicle
        bad = any(fault.turns_need_check for fault in vehicle.faults(rules.vehicles).values())
        return Handling(vehicle, self.scene.grid, self.feet, rules.maneuvers, bad_steering=bad)

    def feet(self, route: Route) -> float:
        """What a route costs of the vehicle's Speed."""
        feet = self.scene.grid.feet(legs(route))
        if self.scene.difficult and feels_terrain(self.vehicle):
            from companion.rules.driving.ground import legs_within

            slowed = self.scene.grid.feet(legs_within(self._difficult, route))
            feet += slowed * (self.tx.rules.maneuvers.difficult_terrain_cost - 1)
        return feet

    def ahead(self, start: Pose, feet: float) -> Route:
        """Straight on for so much of its Speed, or to the edge of the map."""
        scene, grid = self.scene, self.scene.grid
        beyond = min(2 * feet / grid.feet_per_space * grid.size, scene.width + scene.height)
        return as_far_as(
            straight_on(start, beyond),
            lambda route: scene.holds(route[-1].point) and self.feet(route) <= feet + 1e-6,
            grid,
        )

    def plot(self, route: Route, seen_by: User | None = None) -> "Course":
        """What it would meet. For a user, as if all that is hidden from them were not there."""
        if route not in self._courses:
            self._courses[route] = self._plot_without(set(), route)
        course = self._courses[route]
        unseen = self._unseen(seen_by) if seen_by else set()
        return course if unseen.isdisjoint(course.noticed) else self._plot_without(unseen, route)

    def unseat_those_left_behind(self) -> None:
        for key in self.left_behind:
            leave(self.tx, Leave(vehicle=self.token.actor, character=key))
            if (character := self.tx.get(Character, key)) and character.sheet.owners:
                said = text("drive.left_behind", who=character.name, name=self.vehicle.name)
                confide(self.tx, character, said, notify="all")

    def move(self, routes: list[tuple[Token, Route]]) -> None:
        """Send tokens along routes, each with its riders."""
        hulls = {token.id: token.actor for token, _ in routes if token.actor in self._vehicles}
        each_move = (
            move.but(vehicle=hulls.get(move.token))
            for token, route in routes
            for move in riders.moves(self.scene_id, token, route, self._riders)
        )
        move_tokens(self.tx, self.scene_id, each_move)

    def is_secret(self, token: Token) -> bool:
        vehicle = self._vehicles.get(token.actor)
        return token.hidden or bool(vehicle and vehicle.hidden)

    @contextmanager
    def discreetly(self, token: Token) -> Iterator[None]:
        """If the token is hidden, what is told meanwhile is for the GM and those aboard it.

        What befalls another vehicle is still told to those who know of that one.
        """
        reports, first = self.tx.reports, len(self.tx.reports)
        yield
        if self.is_secret(token):
            vehicle = self._vehicles.get(token.actor)
            aboard = players_aboard(self.tx, vehicle) if vehicle else ()
            audience = Audience(users=tuple(sorted(aboard)))
            reports[first:] = [
                each.but(audience=each.audience or audience)
                if each.vehicle in (None, token.actor)
                else each
                for each in reports[first:]
            ]

    def _plot_without(self, absent: set[str], route: Route) -> "Course":
        from companion.rules.driving.course import plot

        scene = self.scene.but(tokens=tuple(each for each in self._tokens if each.id not in absent))
        return plot(scene, self.token, self.vehicle.design.size, route, self._riders)

    def _unseen(self, user: User) -> set[str]:
        """A token in plain sight is foreseen, even if its vehicle's sheet is a secret."""
        return set() if user.is_gm else {each.id for each in self._tokens if each.hidden}

    @cached_property
    def _tokens(self) -> list[Token]:
        """What can be hit. A vehicle's size is its design's, whatever its actor says."""
        sizes = {key: each.design.size for key, each in self._vehicles.items()}
        tokens = (
            each.but(hidden=True) if each.id in self._out_of_sight else each
            for each in self.scene.tokens
        )
        return [
            token.but(size=sizes[token.actor]) if token.actor in sizes else token
            for token in tokens
            if token.actor in sizes or not token.down
        ]

    @cached_property
    def _difficult(self) -> "BaseGeometry":
        from companion.rules.driving.ground import difficult_terrain

        return difficult_terrain(self.scene, self.token)
