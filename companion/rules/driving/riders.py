"""The tokens that travel with a vehicle's token, and the occupants who are no longer with it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby, product
from math import dist
from typing import NamedTuple

from companion.rules.driving.grid import Grid, Point
from companion.rules.driving.route import Route, rotated
from companion.rules.driving.scene import Scene, Token
from companion.rules.driving.token_move import TokenMove
from companion.rules.vehicles.vehicle import Vehicle

_FARTHEST_PLACE = 8
"""How many spaces along the deck someone who climbs aboard looks for room."""


class Rider(NamedTuple):
    token: Token
    seat: Point
    """Where they ride, from the vehicle's center."""


Riders = Mapping[str, Mapping[str, Rider]]
"""By the id of the token that they are on, and then by their own."""


def riders_on(scene: Scene, vehicles: Mapping[str, Vehicle], mover: Token) -> Riders:
    """Occupants on or beside it, and whatever another module carries. The mover rides nothing."""
    riders: defaultdict[str, dict[str, Rider]] = defaultdict(dict)
    on_foot: defaultdict[str, list[Token]] = defaultdict(list)
    for token in scene.tokens:
        if token.id == mover.id:
            continue
        if token.carried_by:
            riders[token.carried_by][token.id] = Rider(token, (0, 0))
        else:
            on_foot[token.actor].append(token)
    others = (each for each in scene.tokens if each.actor in vehicles and each.id != mover.id)
    for hull in (mover, *others):
        seated = [token for each in vehicles[hull.actor].occupants for token in on_foot[each.id]]
        for rider in _aboard(scene, hull, seated):
            riders[hull.id][rider.token.id] = rider
            on_foot[rider.token.actor].remove(rider.token)
    return dict(riders)


def left_behind(scene: Scene, vehicle: Vehicle, riders: Riders) -> list[str]:
    """Its occupants who are on the scene, but neither on it nor able to step aboard."""
    riding = {rider.token.actor for each in riders.values() for rider in each.values()}
    elsewhere = {token.actor for token in scene.tokens} - riding
    return [each.id for each in vehicle.occupants if each.id in elsewhere]


def has_walked_off(scene: Scene, vehicle: str, occupant: str) -> bool:
    hulls, own = ([t for t in scene.tokens if t.actor == key] for key in (vehicle, occupant))
    return bool(hulls and own) and not any(
        token.carried_by or _is_within(0, token, hull, scene.grid)
        for token, hull in product(own, hulls)
    )


def moves(scene: str, token: Token, route: Route, riders: Riders) -> Iterator[TokenMove]:
    """A token's move along a route, and those of its riders whom nothing else carries."""
    before, after = token.rotation, round(route[-1].facing, 2) % 360
    rotation = None if after == round(before, 2) % 360 else (before, after)
    stops = [list(poses)[-1] for _, poses in groupby(route, lambda pose: pose.point)]
    path = tuple(pose.point for pose in stops)
    yield TokenMove(scene=scene, token=token.id, path=path, rotation=rotation)
    for rider, seat in riders.get(token.id, {}).values():
        if rider.carried_by is None and len(route) > 1:
            turns = (pose.facing - before if token.long else 0 for pose in stops)
            ride = (
                pose.shifted(rotated(seat, turn)).point
                for pose, turn in zip(stops, turns, strict=True)
            )
            path = tuple(point for point, _ in groupby((rider.pose.point, *ride)))
            yield TokenMove(scene=scene, token=rider.id, path=path)


def _aboard(scene: Scene, hull: Token, seated: list[Token]) -> list[Rider]:
    """Those on deck keep their places. One who stands beside it takes the nearest that is free."""
    grid, aboard, beside = scene.grid, [], []
    for token in seated:
        if _is_within(0, token, hull, grid):
            aboard.append(Rider(token, hull.pose.to(token.pose)))
        elif _is_within(max(token.width, token.height) / 2 + 0.5, token, hull, grid):
            beside.append(token)
    for token in beside:
        places = _places_for(token, hull, grid)
        if not _wall_between(scene, token, hull.pose.shifted(places[0]).point):
            seat = min(places, key=lambda place: _crowding(place, token, aboard, grid))
            aboard.append(Rider(token, seat))
    return aboard


def _on_deck(token: Token, hull: Token, grid: Grid) -> Point:
    """Where a token is, in spaces across and along the hull from its center."""
    x, y = rotated(hull.pose.to(token.pose), -hull.rotation if hull.long else 0)
    return x / grid.size, y / grid.size


def _is_within(spaces: float, token: Token, hull: Token, grid: Grid) -> bool:
    x, y = _on_deck(token, hull, grid)
    reach = spaces + 0.01  # positions are whole pixels
    return abs(x) <= hull.width / 2 + reach and abs(y) <= hull.height / 2 + reach


def _places_for(token: Token, hull: Token, grid: Grid) -> list[Point]:
    """The seats that a token fits, nearest first."""

    def along(at: float, own: float, deck: float) -> list[float]:
        spare = max(0, int(deck - own))
        every = (step - spare / 2 for step in range(spare + 1))
        return sorted(every, key=lambda each: abs(each - at))[:_FARTHEST_PLACE]

    here = _on_deck(token, hull, grid)
    places = product(
        along(here[0], token.width, hull.width), along(here[1], token.height, hull.height)
    )
    return [
        rotated((x * grid.size, y * grid.size), hull.rotation if hull.long else 0)
        for x, y in sorted(places, key=lambda place: dist(place, here))
    ]


def _crowding(place: Point, token: Token, aboard: list[Rider], grid: Grid) -> int:
    """How many riders a token would overlap there."""
    return sum(
        max(abs(place[0] - x), abs(place[1] - y)) < (token.width + other.width) / 2 * grid.size - 1
        for other, (x, y) in aboard
    )


def _wall_between(scene: Scene, token: Token, place: Point) -> bool:
    # Imported on first use, because Shapely would slow every start of the service.
    from companion.rules.driving.ground import Ground

    return Ground(scene.but(tokens=()), token, absent=()).is_walled_off(token.pose.point, place)
