from hypothesis import strategies as st

from tests.campaign.moves import move
from tests.campaign.moves.vehicles import car


@move("vehicle.sync_stores")
def _(table, draw):
    rations = {"id": "r", "name": "Rations", "quantity": draw(st.integers(0, 9)), "rations": True}
    return {**car(table), "stores": {"items": [rations], "gold": 5}}
