"""A sailing ship, and a port to take it to."""

from companion.campaign.engine.formats.english import in_english
from companion.rules.text import Text
from tests.campaign.vehicles.garage import build, look

SHIP = {"vehicle": "ship"}
HARBOUR = {
    "name": "Saltgate",
    "site": "inn",
    "benefit": {"text": "Hot baths", "temp_hp": 5},
    "night_gold": 2,
}


def launch(table, *, hp=300, stocked=0, purse=None, aboard=("ann", "bo"), **sheet):
    figures = {"size": "gargantuan", "terrain": "water", "hp": 300, "hp_now": hp}
    build(table, "ship", **figures, journey_speed=2, has_actor=purse is not None)
    table.gm("vehicle.load", **SHIP, supply=stocked)
    if purse is not None:
        table.gm("vehicle.sync_stores", **SHIP, stores={"gold": purse})
    for index, key in enumerate(aboard):
        table.add(key, **{"gold": 5_000, **sheet})
        table.gm("vehicle.board", **SHIP, character=key, station="passenger" if index else "driver")


def hull(table):
    return look(table, "ship")["hp"]["value"]


def hold(table):
    return look(table, "ship")["cargo"]["supply"]


def gold(table, character="ann"):
    return table.sheet(character)["gold"]


def words(said):
    return in_english(Text(**said))
