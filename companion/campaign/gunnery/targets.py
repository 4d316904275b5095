"""What a weapon is aimed at, and what a hit does to it."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.campaign.driving.scenes import find_scene
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.viewing.names import disguised
from companion.campaign.party.roster import Character
from companion.campaign.vehicles.fleet import ForVehicle, find_vehicle
from companion.rules.driving import wounds
from companion.rules.driving.scene import Scene, Token
from companion.rules.fields import Id
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text
from companion.rules.vehicles import seats
from companion.rules.vehicles.damage import Blow
from companion.rules.vehicles.vehicle import Vehicle


class OnScene(ForVehicle):
    scene: Id | None = None
    """It gives the range and the turn. A player must name it for a vehicle with an actor."""
    waive: bool = False
    """For a GM: this once, set aside turns, hit points, range and the need for a target."""


class Aim(OnScene):
    token: Id | None = None
    """The token that is targeted on that scene, a creature's or a vehicle's."""
    target: Id | None = None
    """Without a token: another vehicle."""


class Target(NamedTuple):
    name: str
    ac: int
    vehicle: Vehicle | None
    token: Token | None
    feet: int | None
    """None unless both it and the attacker are on the map."""

    @property
    def has_open_ac(self) -> bool:
        """Whether its AC is on a sheet that every player can read."""
        return self.vehicle is not None and not self.vehicle.hidden


def scene_of(tx: Transaction, args: OnScene, vehicle: Vehicle) -> Scene | None:
    if args.waive and not tx.user.is_gm:
        raise Refusal("gun.only_gm_waives")
    if args.scene is None and vehicle.has_actor and not tx.user.is_gm:
        raise Refusal("gun.needs_scene", name=vehicle.name)
    return find_scene(tx, args.scene) if args.scene else None


def find_target(tx: Transaction, aim: Aim, scene: Scene | None, gunner: str) -> Target | None:
    """None if the GM has waived the need for one. What a player cannot see, they cannot target."""
    placed = scene.tokens if scene else ()
    tokens = [each for each in placed if tx.user.is_gm or not each.hidden]
    if aim.token:
        token = next((each for each in tokens if each.id == aim.token), None)
        vehicle = tx.get(Vehicle, token.actor) if token else None
    else:
        token = next((each for each in tokens if each.actor == aim.target), None)
        vehicle = find_vehicle(tx, aim.target) if aim.target else None
        if not token and any(each.actor == aim.target for each in placed):
            raise Refusal("gun.unseen_target")
    feet = _feet(scene, (aim.vehicle, gunner), token) if scene and token else None
    if vehicle:
        if vehicle.id == aim.vehicle:
            raise Refusal("vehicle.own_target")
        name = _called(vehicle, token)
        seats.require_whole(vehicle.but(token_name=str(name)))
        return Target(name, vehicle.design.ac, vehicle, token, feet)
    if token:
        character = tx.get(Character, token.actor)
        called = character.snapshot.name if character and character.snapshot.owners else token.name
        return Target(disguised(called, hidden=token.hidden), token.ac, None, token, feet)
    if aim.waive:
        return None
    raise Refusal("gun.unseen_target" if aim.token else "gun.no_target")


def through_defenses(target: Target, blows: Sequence[Blow]) -> tuple[int, list[Text]]:
    """Put each blow through a creature's defenses by itself, and say what came of them."""
    assert target.token
    details, damage = [], 0
    for blow in blows:
        assert blow.damage_type
        body = target.token.against(blow.damage_type)
        damage += wounds.through(body, blow.amount)
        kind = text(f"damage.{blow.damage_type}")
        said = (text(f"gun.defense.{each}", other=target.name, type=kind) for each in body.defenses)
        details += [each for each in said if each not in details]
    return damage, [*details, text("gun.wounded", other=target.name, amount=damage)]


def _called(vehicle: Vehicle, token: Token | None) -> str:
    """A token in plain sight can be shot at by its own name, even if its vehicle is a secret."""
    known_as = token.name if token and vehicle.hidden else vehicle.token_name
    return disguised(vehicle.design.name, known_as, hidden=(token or vehicle).hidden)


def _feet(scene: Scene, attackers: Sequence[str], target: Token) -> int | None:
    """From the vehicle's token, or from the gunner's where the deck is the map itself."""
    from companion.rules.driving.distance import feet_between  # Shapely is slow to import

    own = (token for actor in attackers for token in scene.tokens if token.actor == actor)
    return feet_between(start, target, scene.grid) if (start := next(own, None)) else None
