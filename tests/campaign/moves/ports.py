from hypothesis import strategies as st

from tests.campaign.moves import move
from tests.campaign.moves.vehicles import car


def new_place(table, draw):
    prices = {"night_gold": draw(st.sampled_from([0, 0.5])), "shipyard": draw(st.booleans())}
    return {"name": f"Port {next(table.ids)}", "site": "inn", "benefit": {"temp_hp": 2}, **prices}


@move("place.save")
def _(table, draw):
    saved = {} if draw(st.booleans()) else table.gm("place.save", **new_place(table, draw))
    return saved | new_place(table, draw)


@move("place.remove")
def _(table, draw):
    return table.gm("place.save", **new_place(table, draw))


@move("place.add_samples")
def _(table, draw):
    return {}


@move("port.make")
def order(table, draw):
    """The vehicle's purse pays, since the port's takings are in nobody's."""
    vehicle, place = car(table), new_place(table, draw)
    table.gm("place.save", **place)
    table.gm("vehicle.sync_stores", **vehicle, stores={"gold": 500})
    bought = {"supply": draw(st.integers(0, 9)), "nights": 1, "repair": True}
    return {**vehicle, "place": place["name"], "rests_ashore": True, **bought}


@move("port.stop_repairs")
def _(table, draw):
    table.gm("port.make", **(made := order(table, draw)))
    return {"vehicle": made["vehicle"]}
