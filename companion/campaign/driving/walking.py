"""Leaving a vehicle on foot."""

from companion.campaign.driving.scenes import find_scene
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import ForCharacter
from companion.campaign.vehicles.aboard import Leave, leave
from companion.campaign.vehicles.fleet import vehicle_of
from companion.rules.driving.riders import has_walked_off
from companion.rules.fields import Id


class Walk(ForCharacter):
    scene: Id


@command("drive.walk", allow=gm_only)
def walk(tx: Transaction, args: Walk) -> None:
    """Someone who has a seat has moved their token. If it is off the vehicle, they have left."""
    vehicle = vehicle_of(tx, args.character)
    if vehicle and has_walked_off(find_scene(tx, args.scene), vehicle.id, args.character):
        leave(tx, Leave(vehicle=vehicle.id, character=args.character))
