"""A map for tests. Places are squares of 5 ft. and 100 pixels; a car at rotation 0 faces +y."""

from tests.campaign.outbox import drain
from tests.campaign.vehicles.garage import build, seat


def at(column, row):
    """The center of a square."""
    return [column * 100 + 50, row * 100 + 50]


def token(actor, column, row, **fields):
    x, y = at(column, row)
    return {"id": actor, "actor": actor, "name": actor.title(), "x": x, "y": y, **fields}


def fence(row):
    """A wall across the whole map, along the top of a row."""
    return {"lines": [0, row * 100, 6_000, row * 100]}


def fight(number=1, acting="ann"):
    return {"id": "fight", "round": number, "acting": acting, "combatants": ["ann", "goblin"]}


ENTERED_DICE = "dice.players_may_enter = true\n"


def start(table, **figures):
    """Ann in a Large car of 200 hit points and Speed 60. Returns her player."""
    table.gm("rules.load", toml=ENTERED_DICE)
    build(table, **{"hp": 200, **figures})
    seat(table, "ann", "driver")
    return table.player("ann_player")


def show(table, *others, car=None, **contents):
    """Show a scene with the car, one square large, in column 10 of row 10."""
    tokens = [token("car", 10, 10) | (car or {}), *others]
    contents = {"width": 6_000, "height": 6_000, "tokens": tokens, **contents}
    table.gm("scene.show", scene="road", contents=contents)


def preview(user, *squares, **order):
    path = [at(*square) for square in squares]
    return user("drive.preview", **{"vehicle": "car", "scene": "road", "path": path, **order})


def drive(user, *squares, dice=None, **order):
    """Drive through these squares, accepting all that the preview shows."""
    accept = [each["id"] for each in preview(user, *squares, **order)["obstacles"]]
    order = {"vehicle": "car", "scene": "road", "path": [at(*each) for each in squares], **order}
    user("drive.move", accept=accept, dice=dice, **order)


def places(changes):
    """The square that each moved token ends in."""
    ends = {each["token"]: each["path"][-1] for each in changes if each["kind"] == "token_move"}
    return {key: (round(x / 100 - 0.5, 2), round(y / 100 - 0.5, 2)) for key, (x, y) in ends.items()}


def moved(table):
    return places(drain(table))
