"""The tokens that travel with a vehicle's token."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby

from companion.rules.driving.grid import Grid, Point
from companion.rules.driving.route import Route, rotated
from companion.rules.driving.scene import Scene, Token
from companion.rules.driving.token_move import TokenMove
from companion.rules.vehicles.vehicle import Vehicle

Riders = Mapping[str, Mapping[str, Token]]
"""By the id of the token that they are on, and then by their own."""


def riders_on(scene: Scene, vehicles: Mapping[str, Vehicle], mover: Token) -> Riders:
    """Occupants, and whatever another module carries. The mover rides on nothing."""
    hulls = [*(token for token in scene.tokens if token.actor in vehicles), mover]
    seated = {each.id: hull.id for hull in hulls for each in vehicles[hull.actor].occupants}
    riders: defaultdict[str, dict[str, Token]] = defaultdict(dict)
    for token in scene.tokens:
        if token.id != mover.id and (hull := token.carried_by or seated.get(token.actor)):
            riders[hull][token.id] = token
    return dict(riders)


def moves(
    scene: str, grid: Grid, token: Token, route: Route, riders: Riders
) -> Iterator[TokenMove]:
    """A token's move along a route, and those of its riders whom nothing else carries."""
    before, after = token.rotation, round(route[-1].facing, 2) % 360
    rotation = None if after == round(before, 2) % 360 else (before, after)
    stops = [list(poses)[-1] for _, poses in groupby(route, lambda pose: pose.point)]
    path = tuple(pose.point for pose in stops)
    yield TokenMove(scene=scene, token=token.id, path=path, rotation=rotation)
    for rider in riders.get(token.id, {}).values():
        if rider.carried_by is None and len(route) > 1:
            seat = _seat(rider, token, grid)
            turns = (pose.facing - before if token.long else 0 for pose in stops)
            ride = (
                pose.shifted(rotated(seat, turn)).point
                for pose, turn in zip(stops, turns, strict=True)
            )
            path = tuple(point for point, _ in groupby((rider.pose.point, *ride)))
            yield TokenMove(scene=scene, token=rider.id, path=path)


def _seat(rider: Token, hull: Token, grid: Grid) -> Point:
    """Where a rider is from the hull's center. One left standing beside it is brought aboard."""
    offset = hull.pose.to(rider.pose)
    x, y = rotated(offset, -hull.rotation if hull.long else 0)
    aboard = abs(x) <= hull.width * grid.size / 2 and abs(y) <= hull.height * grid.size / 2
    return offset if aboard else (0, 0)
