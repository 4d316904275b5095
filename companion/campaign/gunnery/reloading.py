"""Reloading, and ammunition."""

from collections.abc import Sequence

from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.gunnery.firing import Mounts
from companion.campaign.gunnery.gun_crews import ByGunner, GunCrew, gun_crew, gunner_or_captain
from companion.campaign.gunnery.targets import OnScene
from companion.campaign.vehicles.fleet import (
    ForVehicle,
    find_vehicle,
    tell_gm_of,
    tell_those_aboard,
)
from companion.rules.fields import Count
from companion.rules.text import text
from companion.rules.vehicles import weapons


class Reload(ByGunner):
    weapon: Count
    """Its place in the vehicle's list, from 0."""


@command("vehicle.reload", allow=gunner_or_captain)
def reload(tx: Transaction, args: Reload) -> None:
    """Reload a weapon from its spare ammunition."""
    _reload(gun_crew(tx, args, args.character), [args.weapon])


class ReloadSeveral(OnScene):
    weapons: Mounts
    """Their places in the vehicle's list, from 0."""


@command("vehicle.reload_several", allow=gunner_or_captain)
def reload_several(tx: Transaction, args: ReloadSeveral) -> None:
    """Have the hands reload several weapons. If any cannot be reloaded, none is."""
    _reload(gun_crew(tx, args, None), args.weapons)


class Restock(ForVehicle):
    weapon: Count
    spare: Count


@command("vehicle.restock", allow=gm_only, sets=True)
def restock(tx: Transaction, args: Restock) -> None:
    """Set how many spare shots a weapon has."""
    tx.put(vehicle := weapons.restock(find_vehicle(tx, args.vehicle), args.weapon, args.spare))
    weapon = weapons.called(vehicle, args.weapon)
    said = text("weapon.restocked", weapon=weapon, name=vehicle.name, count=args.spare)
    tell_gm_of(tx, vehicle, said)


def _reload(crew: GunCrew, mounts: Sequence[int]) -> None:
    vehicle = crew.vehicle
    for mount in mounts:
        vehicle = weapons.reload(vehicle, mount)
    crew.serve(mounts)
    crew.tx.put(vehicle)
    names = [weapons.called(vehicle, mount) for mount in mounts]
    headline = text("weapon.reloaded", who=crew.name, weapon=names, name=vehicle.name)
    tell_those_aboard(crew.tx, vehicle, headline, crew.gunner.id)
