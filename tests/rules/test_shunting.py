"""On any crowded map, no token ends up in another, in a wall, or beyond one."""

from itertools import combinations, pairwise

from hypothesis import given, settings, target
from hypothesis import strategies as st
from shapely import LineString, MultiPoint, Polygon

from companion.rules.driving.course import plot
from companion.rules.driving.grid import Grid
from companion.rules.driving.outlines import outline
from companion.rules.driving.route import Pose, following
from companion.rules.driving.scene import Scene, Token, Walls

SIDE = 10


def space(token, grid, pose):
    return Polygon(outline(token, grid, pose.facing) + pose.point)


@st.composite
def crowded(draw):
    kind = draw(st.sampled_from(["square", "hex_rows", "hex_columns", "gridless"]))
    grid = Grid(kind=kind, size=draw(st.sampled_from([50, 100, 137])))
    along = st.integers(0, 2 * SIDE).map(lambda halves: halves * grid.size / 2)
    points = st.tuples(along, along)
    shapes = st.sampled_from([(1, 1), (1, 1), (0.5, 0.5), (2, 2), (1, 3)])
    bodies = st.tuples(points, shapes, st.sampled_from([0, 30, 90, 225]))

    tokens, spaces = [], []
    for (x, y), (width, height), rotation in draw(st.lists(bodies, min_size=15, max_size=30)):
        names = dict.fromkeys(("id", "actor", "name"), f"token{len(tokens)}")
        token = Token(**names, x=x, y=y, width=width, height=height, rotation=rotation)
        if not any(map((own := space(token, grid, token.pose)).intersects, spaces)):
            tokens.append(token)
            spaces.append(own)
    lines = [LineString(ends) for ends in draw(st.lists(st.tuples(points, points), max_size=8))]
    lines = [line for line in lines if line.length and not line.intersects(spaces[0])]
    walls = tuple(Walls(lines=(*line.coords[0], *line.coords[1])) for line in lines)
    side = SIDE * grid.size
    scene = Scene(width=side, height=side, grid=grid, tokens=tuple(tokens), walls=walls)
    return scene, lines, draw(st.lists(points, min_size=1, max_size=4))


@settings(max_examples=150, deadline=None)
@given(crowded())
def test_a_shunted_token_never_overlaps_another_or_crosses_a_wall(situation):
    scene, walls, path = situation
    truck = scene.tokens[0]
    course = plot(scene, truck, "huge", following(truck.pose, path), riders={})

    shunted = {each.other.id: each.shunted_to for each in course.impacts if each.shunted_to}
    target(len(shunted))
    spaces = {truck.id: space(truck, scene.grid, course.route[-1])}
    for token in scene.tokens[1:]:
        place = shunted.get(token.id, token.pose.point)
        spaces[token.id] = space(token, scene.grid, Pose(*place, token.rotation))
        if token.id in shunted:
            slide = MultiPoint([token.pose.point, place]).convex_hull
            assert scene.holds(place)
            assert not any(w.intersects(slide) or w.intersects(spaces[token.id]) for w in walls)

    for one, other in combinations(spaces.values(), 2):
        assert one.intersection(other).area < 1
    for here, there in pairwise(course.route):
        driven = MultiPoint([here.point, there.point]).convex_hull
        assert not any(wall.intersects(driven) for wall in walls)
    assert not any(wall.intersects(spaces[truck.id].buffer(-0.5)) for wall in walls)
