"""A ship and its company, for tests. It makes 48 miles in a full day."""

from companion.campaign.engine.formats.english import in_english

SHIP = {
    "name": "Gull",
    "size": "huge",
    "terrain": "water",
    "ac": 15,
    "hp": 300,
    "speed": 20,
    "crew": 1,
    "journey_speed": 2,
    "sail": True,
}
FAIR, CALM, MEDIUM, HEAVY = [3, 3], [1, 1], [5, 5], [5, 6]
ON_COURSE, LOST, QUIET, EVENT = 20, 1, 1, 19
PLAIN_DAY = [*FAIR, ON_COURSE, QUIET]


def launch(table, *company, hands=0, supply=50, **figures):
    """The first of the company drives. Anyone who has no sheet yet is given an average one."""
    table.gm("vehicle.create", vehicle="gull", **SHIP | {"crew": max(1, hands)} | figures)
    table.gm("vehicle.arrange", vehicle="gull", hands=hands)
    table.gm("vehicle.load", vehicle="gull", supply=supply)
    for number, character in enumerate(company):
        if character not in table.gm.view["characters"]:
            table.add(character)
        station = "passenger" if number else "driver"
        table.gm("vehicle.board", vehicle="gull", character=character, station=station)


def set_out(table, miles=480, **more):
    return table.gm("voyage.start", vehicle="gull", destination="Port", miles=miles, **more)[
        "voyage"
    ]


def hold(table):
    return table.gm("vehicle.get", vehicle="gull")["cargo"]["supply"]


def log(seat, voyage):
    return [in_english(line["text"]) for line in seat("voyage.log", voyage=voyage)["lines"]][::-1]
