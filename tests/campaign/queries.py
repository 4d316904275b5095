"""How to ask each query: `ask(table, draw)` returns its arguments, as a move does."""

from hypothesis import strategies as st

from tests.campaign.driving.road import at, token
from tests.campaign.moves import PARTY
from tests.campaign.moves.driving import on_the_road
from tests.campaign.moves.languages import someone
from tests.campaign.moves.ports import order
from tests.campaign.moves.rests import places, under_way
from tests.campaign.moves.vehicles import car
from tests.campaign.moves.voyages import planned, voyage_under_way, with_an_event
from tests.campaign.vehicles.garage import CAR


def _with(**args):
    return lambda table, draw: args


def _about_someone(**args):
    return lambda table, draw: someone(table, draw) | args


def _drive(table, draw):
    return on_the_road(table, draw)[0] | {"path": [at(10, draw(st.integers(11, 28)))]}


def _rest(table, draw):
    return {"characters": PARTY, "kind": draw(st.sampled_from(["short", "long"])), **draw(places)}


def _aim(table, draw):
    order, _ = on_the_road(table, draw)
    table.gm("vehicle.board", vehicle=order["vehicle"], character="ann", station="passenger")
    return order | {"character": "ann", "token": "bo"}


def _vehicle(table, draw):
    fleet = sorted(table.gm.view["vehicles"])
    return {"vehicle": draw(st.sampled_from(fleet))} if fleet else car(table)


def _blow(table, draw):
    return _vehicle(table, draw) | {"amount": 12, "damage_type": "fire", "attack": True}


QUERIES = {
    "access.list": _with(),
    "backups.status": _with(),
    "catalogue.export": _with(table="vehicles"),
    "catalogue.preview": _with(text="Weapon,Damage,Range\nHarpoon,2d8 piercing,30"),
    "character.get": someone,
    "check.preview": _about_someone(skill="history", dc=15),
    "drive.preview": _drive,
    "history.export": _with(format="csv"),
    "history.get": lambda table, draw: {"seqs": [draw(st.integers(1, table.seq))]},
    "history.list": someone,
    "language.plan": _about_someone(wishes=[{"language": "infernal", "rank": "fluent"}]),
    "language.preview": _about_someone(language="orc"),
    "language.shared": _with(first="ann", second="bo"),
    "language.who_understands": _with(language="orc"),
    "port.preview": order,
    "rest.odds": _with(),
    "rest.preview": _rest,
    "rest.preview_move": lambda table, draw: {"rest": under_way(table), **draw(places)},
    "rules.export": _with(),
    "rules.get": _with(),
    "rules.preview_change": _with(edits=[{"path": ["training", "dc"], "value": 12}]),
    "rules.preview_load": _with(toml="rests.penalty = -2"),
    "scene.show": _with(
        scene="yard", contents={"width": 900, "height": 900, "tokens": [token("ann", 1, 1)]}
    ),
    "skill.outlook": someone,
    "skill.preview": _about_someone(skill="history"),
    "vehicle.aim": _aim,
    "vehicle.check_cargo": lambda table, draw: car(table) | {"stores": {}},
    "vehicle.get": _vehicle,
    "vehicle.preview": _with(**CAR),
    "vehicle.preview_damage": _blow,
    "voyage.export": with_an_event,
    "voyage.forecast": voyage_under_way,
    "voyage.log": with_an_event,
    "voyage.preview": planned,
}
