"""The forms in which a view holds a vehicle."""

from typing_extensions import TypedDict

from companion.rules.fields import Seconds
from companion.rules.text import Text
from companion.rules.vehicles.design import Design, Property, Room
from companion.rules.vehicles.settings import Armor, DamageType, Hold
from companion.rules.vehicles.stores import CargoItem
from companion.rules.vehicles.vehicle import Station


class VehicleFigures(TypedDict):
    """What follows from a design."""

    score: int
    """Both Strength and Constitution."""
    modifier: int
    maneuver_dc: int
    collision: str
    """The dice of the damage that it deals in a collision."""
    journey_speed: float | None
    """Miles an hour in its present condition."""
    armor: Armor | None
    immune_to: tuple[DamageType, ...]
    resistant_to: tuple[DamageType, ...]
    vulnerable_to: tuple[DamageType, ...]
    also_immune_to: tuple[DamageType, ...]
    """What its actor has besides `immune_to`."""
    properties: list[Property]


class DesignPreview(VehicleFigures):
    capacity: dict[Room, int]


class VehicleFault(TypedDict):
    name: str
    effects: list[Text]
    """What it does until it is repaired."""


class VehicleCondition(TypedDict):
    malfunctions: list[str]
    """Their keys."""
    faults: list[VehicleFault]
    """The same malfunctions, in words."""
    wreck_blocked: Text | None
    """Why it cannot be boarded, be loaded or collide."""
    repair_blocked: Text | None
    patch_blocked: Text | None


class MagazineState(TypedDict):
    name: Text
    """Its weapon's, numbered if several share it."""
    serial: int
    """Tells its weapon from the others through any refit."""
    loaded: int
    spare: int
    fire_blocked: Text | None
    """For want of a load. `vehicle.aim` also knows of turns, hands and range."""
    reload_blocked: Text | None


class HeavyEquipment(TypedDict):
    damage: str | None
    """Its dice. Null if the vehicle is too small for any."""
    blocked: Text | None


class VehicleArmament(TypedDict):
    magazines: list[MagazineState]
    """One for each of the design's weapons."""
    equipment: HeavyEquipment | None


class VehicleHitPoints(TypedDict):
    value: int
    max: int


class PublicVehicle(VehicleFigures, VehicleCondition, VehicleArmament):
    """What is the same for everyone who knows of a vehicle."""

    id: str
    name: str
    hp: VehicleHitPoints
    malfunction_line: int
    """Dropping to these hit points, or fewer, causes a malfunction."""
    destroyed: bool
    momentum: bool
    capacity: dict[Room, int]
    cargo: dict[Hold, int]
    """With its actor's items counted in."""
    hands: int
    """Crew who have no name."""
    crew_bonus: int
    hidden: bool
    """Whether only the GM and those aboard know of it."""
    has_actor: bool
    """Whether its id names an actor in Foundry, whose hit points follow its own."""
    materials: bool
    """Whether those aboard have what they need to train."""
    toolkit_aboard: bool
    afloat_site: str | None
    """The site of a rest aboard, if it is a water vehicle."""


class VehiclePerson(TypedDict):
    id: str
    name: str
    mine: bool
    """Whether the user acts for them."""
    hidden: bool
    """Whether only a GM is told of them."""


class VehicleStation(TypedDict):
    places: int
    free: int
    """Hands make way, so their places count as free."""
    hands: int
    occupants: list[VehiclePerson]


class VehicleHacker(VehiclePerson):
    dice: int
    """The size of their pool. With none they are locked out."""
    next_roll_at: Seconds


class VehicleLock(TypedDict):
    dc: int
    """Of hotwiring it."""
    faces: int
    """Of the dice in a hacker's pool."""
    blocked: Text | None
    drivers: list[str]
    """Those whom it is locked to. A player is told only of their own."""
    hacks: list[VehicleHacker]


class VehicleStores(TypedDict):
    """What its actor holds."""

    items: tuple[CargoItem, ...]
    gold: float


class VehicleSheet(PublicVehicle):
    """A vehicle, for everyone who knows of it. A player knows of a hidden one only while aboard."""

    action_blocked: Text | None
    """Why nobody can take the driver's actions."""
    design: Design
    token_name: str | None
    """What players call it, if that is not its name. It is always null for a player."""
    stores: VehicleStores | None
    """Null unless it has an actor, and for a player who has nobody aboard."""
    peril: Text | None
    """What the GM must decide for those aboard. It is always null for a player."""
    stations: dict[Station, VehicleStation]
    lock: VehicleLock | None
    """Null while it is unlocked."""
    mechanic: VehiclePerson | None
    """Who will repair it in their rest."""
