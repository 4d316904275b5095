"""Who may fire or reload a weapon, and when."""

from collections.abc import Collection
from typing import NamedTuple

from companion.campaign.driving.turns import is_turn_of
from companion.campaign.engine.log.parts import undone_in_parts
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.gunnery.targets import OnScene, scene_of
from companion.campaign.party.roster import require_control
from companion.campaign.vehicles.building import vehicle_removed
from companion.campaign.vehicles.fitness import is_down
from companion.campaign.vehicles.fleet import acts_for, find_vehicle
from companion.campaign.vehicles.occupants import occupant_name
from companion.rules.driving.scene import Scene
from companion.rules.fields import Id
from companion.rules.record import Entity, Record
from companion.rules.refusal import Refusal
from companion.rules.vehicles import seats, weapons
from companion.rules.vehicles.vehicle import Occupant, Vehicle


class Service(Record):
    combat: str
    round: int
    hands: int


class Served(Entity):
    """When each of a vehicle's weapons was last fired or reloaded in combat."""

    stored_as = "weapons_served"

    mounts: dict[int, Service] = {}
    """By the weapon's serial."""


undone_in_parts(Served, "mounts.?", starts_blank=True)


class ByGunner(OnScene):
    character: Id | None = None
    """Without one, the unnamed hands do it."""


def gunner_or_captain(tx: Transaction, args: OnScene) -> None:
    """The gunner's owner may send it, the driver's may order the hands, and a GM may do both."""
    if tx.user.is_gm:
        return
    if isinstance(args, ByGunner) and args.character:
        require_control(tx, args.character)
        return
    vehicle = find_vehicle(tx, args.vehicle)
    if not (vehicle.driver and acts_for(tx, tx.user, vehicle.driver.id)):
        raise Refusal("gun.not_your_hands", name=vehicle.name)


class GunCrew(NamedTuple):
    """Someone aboard, or the hands, about to serve a vehicle's weapons."""

    tx: Transaction
    vehicle: Vehicle
    gunner: Occupant
    scene: Scene | None
    waived: bool

    @property
    def name(self) -> str:
        return occupant_name(self.tx, self.gunner)

    def require_able(self, mounts: Collection[int]) -> None:
        so_far = {} if self.waived else self._this_round()
        if not self.waived:
            self._require_its_turn()
        for mount in mounts:
            if mount in so_far:
                raise Refusal("gun.once_a_round", weapon=weapons.called(self.vehicle, mount))
        self._hands_for(mounts, busy=sum(so_far.values()))

    def serve(self, mounts: Collection[int]) -> None:
        """Outside combat nothing is counted."""
        self.require_able(mounts)
        if self.scene and (combat := self.scene.combat):
            served, so_far = dict(self._served), self._this_round()
            for mount in mounts:
                hands = so_far.get(mount, 0) + self._hands_for([mount])
                service = Service(combat=combat.id, round=combat.round, hands=hands)
                served[self._serials[mount]] = service
            self.tx.put(Served(id=self.vehicle.id, mounts=served))

    @property
    def _served(self) -> dict[int, Service]:
        served = self.tx.get(Served, self.vehicle.id)
        return served.mounts if served else {}

    @property
    def _serials(self) -> dict[int, int]:
        numbers = enumerate(weapons.serials(self.vehicle))
        return {weapons.EQUIPMENT: weapons.EQUIPMENT, **dict(numbers)}

    def _this_round(self) -> dict[int, int]:
        """The hands at each weapon that has been served."""
        if not (self.scene and (combat := self.scene.combat)):
            return {}
        return {
            mount: each.hands
            for mount, serial in self._serials.items()
            if (each := self._served.get(serial))
            and (each.combat, each.round) == (combat.id, combat.round)
        }

    def _hands_for(self, mounts: Collection[int], busy: int = 0) -> int:
        if self.gunner.id != self.vehicle.id or weapons.EQUIPMENT in mounts:
            return 0
        return weapons.require_hands(self.vehicle, mounts, busy)

    def _require_its_turn(self) -> None:
        """Whoever has no turn of their own, as the hands have none, acts on the driver's."""
        vehicle, gunner = self.vehicle, self.gunner.id
        if is_down(self.tx, gunner):
            raise Refusal("gun.gunner_down", who=self.name)
        if not (self.scene and (combat := self.scene.combat)):
            return
        if gunner != vehicle.id and gunner in combat.combatants:
            if combat.acting != gunner:
                raise Refusal("gun.not_their_turn", who=self.name)
        elif not is_turn_of(combat, vehicle.id, (vehicle.driver or vehicle.all_hands).id):
            raise Refusal("gun.not_drivers_turn", who=self.name, name=vehicle.name)


def gun_crew(tx: Transaction, args: OnScene, character: str | None) -> GunCrew:
    vehicle = find_vehicle(tx, args.vehicle)
    gunner = seats.require_aboard(vehicle, character) if character else vehicle.all_hands
    return GunCrew(tx, vehicle, gunner, scene_of(tx, args, vehicle), args.waive)


@vehicle_removed.connect
def _forget(tx: Transaction, vehicle: str) -> None:
    tx.remove(Served, vehicle)
