"""Vehicles in combat: one move a round, and coasting when nobody is driving."""

from companion.campaign.driving.crashes import is_stuck, travel
from companion.campaign.driving.driver import require_able_driver
from companion.campaign.driving.scenes import find_scene
from companion.campaign.driving.trip import Trip
from companion.campaign.driving.turns import is_turn_of
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.vehicles.building import vehicle_removed
from companion.campaign.vehicles.fleet import tell_of
from companion.campaign.vehicles.hotwiring import roll_pools
from companion.campaign.vehicles.occupants import occupant_name
from companion.rules.driving.maneuvers import counted_round
from companion.rules.driving.route import legs
from companion.rules.driving.scene import Combat
from companion.rules.fields import Count, Id
from companion.rules.record import Entity, Record
from companion.rules.refusal import Refusal, why_not
from companion.rules.text import text
from companion.rules.vehicles.vehicle import Occupant, Vehicle


class LastMove(Entity):
    """When a vehicle last moved in combat."""

    stored_as = "last_move"

    combat: str
    round: int


def require_its_move(tx: Transaction, vehicle: Vehicle, driver: Occupant, combat: Combat) -> None:
    """A vehicle that has no turn of its own, and whose driver has none, moves at any time."""
    if not is_turn_of(combat, vehicle.id, driver.id):
        raise Refusal("drive.not_its_turn", name=vehicle.name, driver=occupant_name(tx, driver))
    if tx.get(LastMove, vehicle.id) == last_move(vehicle, combat.id, combat.round):
        raise Refusal("drive.already_moved", name=vehicle.name)


def last_move(vehicle: Vehicle, combat: str, number: int) -> LastMove:
    return LastMove(id=vehicle.id, combat=combat, round=number)


class CombatTurn(Record):
    round: Count
    initiative: float | None = None
    actor: Id | None = None


class ForCombat(Record):
    combat: Id


class PassTurn(ForCombat):
    scene: Id | None = None
    ended: CombatTurn
    begun: CombatTurn


@command("combat.pass_turn", allow=gm_only, lengthy=True)
def pass_turn(tx: Transaction, args: PassTurn) -> None:
    """One turn has given way to the next: a hacker's pool is rolled, and vehicles may coast."""
    if args.ended.actor:
        roll_pools(tx, args.ended.actor)
    before, now = (
        counted_round(each.round, each.initiative, tx.rules.maneuvers)
        for each in (args.ended, args.begun)
    )
    if args.scene is not None and now > max(0, before):
        for key in sorted(tx.all(Vehicle)):
            vehicle = tx.get(Vehicle, key)  # an earlier one may have hit it
            if vehicle and vehicle.momentum:
                _coast(tx, vehicle, args.scene, last_move(vehicle, args.combat, now))
    tx.mark_unprompted()


def _coast(tx: Transaction, vehicle: Vehicle, scene: str, move: LastMove) -> None:
    """Momentum from another combat, which an undo can bring back, does not carry it."""
    last = tx.get(LastMove, vehicle.id)
    if last and (last.combat != move.combat or last.round >= move.round):
        return
    if all(token.actor != vehicle.id for token in find_scene(tx, scene).tokens):
        return
    trip = Trip(tx, vehicle, scene)
    if is_stuck(trip) or not why_not(require_able_driver, tx, vehicle, trip.left_behind):
        return
    route = trip.ahead(trip.token.pose, vehicle.design.speed)
    has_room = bool(legs(route))
    tx.put(move, vehicle.but(momentum=has_room))
    with trip.discreetly(trip.token):
        tell_of(tx, vehicle, text("drive.coasts" if has_room else "drive.halts", name=vehicle.name))
        travel(trip, route, momentum=True)


@command("combat.end", allow=gm_only)
def end(tx: Transaction, args: ForCombat) -> None:
    """A combat is over, and the vehicles that moved in it roll to a halt."""
    for move in list(tx.all(LastMove).values()):
        if move.combat == args.combat:
            tx.remove(LastMove, move.id)
            if vehicle := tx.get(Vehicle, move.id):
                tx.put(vehicle.but(momentum=False))


@vehicle_removed.connect
def _forget(tx: Transaction, vehicle: str) -> None:
    tx.remove(LastMove, vehicle)
