from hypothesis import strategies as st

from tests.campaign.moves import PARTY, move
from tests.campaign.moves.vehicles import car


@move("voyage.start")
def planned(table, draw):
    ship = car(table, terrain="water", journey_speed=2)
    table.gm("vehicle.arrange", **ship, hands=1)
    table.gm("vehicle.load", **ship, supply=draw(st.integers(0, 9)))
    table.gm("vehicle.board", **ship, character=draw(st.sampled_from(PARTY)), station="passenger")
    return {**ship, "destination": "Port", "miles": draw(st.sampled_from([100, 10]))}


def voyage_under_way(table, draw):
    return table.gm("voyage.start", **planned(table, draw))


def with_an_event(table, draw):
    voyage = table.gm("voyage.start", **planned(table, draw) | {"miles": 100})
    table.gm("rules.change", edits=[{"path": ["voyages", "event_from"], "value": 1}])
    table.gm("voyage.sail", **voyage, days=1)
    return voyage


@move("voyage.assign")
def _(table, draw):
    plan, character = planned(table, draw), draw(st.sampled_from(PARTY))
    table.gm("vehicle.board", vehicle=plan["vehicle"], character=character, station="passenger")
    duty = draw(st.sampled_from(["navigator", "fisher", "lookout"]))
    return {**table.gm("voyage.start", **plan), "character": character, "duty": duty}


@move("voyage.sail")
def _(table, draw):
    return {**voyage_under_way(table, draw), "weather": draw(st.sampled_from([None, "heavy"]))}


@move("voyage.reveal")
def _(table, draw):
    return {**with_an_event(table, draw), "day": 1, "note": "A sail"}


@move("voyage.remove")
def _(table, draw):
    voyage = voyage_under_way(table, draw)
    table.gm("voyage.sail", **voyage, days=1)
    return voyage


move("voyage.pause")(voyage_under_way)
move("voyage.end")(voyage_under_way)
