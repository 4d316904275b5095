"""Damage dealt by the GM's word, by a collision, or by anything else in the service."""

from collections.abc import Iterable, Sequence

from typing_extensions import TypedDict

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import anyone, command, gm_only, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.viewing.names import with_real_names
from companion.campaign.vehicles.fleet import ForVehicle, find_vehicle, keep, tell_of
from companion.campaign.vehicles.occupants import occupant_name
from companion.campaign.vehicles.stores import with_items, without_items
from companion.rules.dice import Roll
from companion.rules.fields import Count
from companion.rules.refusal import why_not
from companion.rules.report import Audience, Report
from companion.rules.text import Text, text
from companion.rules.vehicles import collisions, seats
from companion.rules.vehicles.collisions import Obstacle
from companion.rules.vehicles.damage import Blow, Harm, lose_hp, strike_with_all, through_defenses
from companion.rules.vehicles.design import DamageTypes
from companion.rules.vehicles.settings import DamageType, Positive
from companion.rules.vehicles.vehicle import Vehicle


class Damage(ForVehicle):
    amount: Count
    damage_type: DamageType | None
    """Null for damage that the game system has already put through its immunities."""
    attack: bool = False
    breaker: bool = False
    armor_piercing: bool = False
    left_out: DamageTypes = ()
    """The types that immunity has already taken out of `amount`. The report names them."""

    @property
    def blow(self) -> Blow:
        return Blow(**{field: getattr(self, field) for field in Blow._fields})


class VehicleDamaged(TypedDict):
    damage_taken: int
    """After armor and immunities."""


@command("vehicle.damage", allow=gm_only)
def damage(tx: Transaction, args: Damage) -> VehicleDamaged:
    """Damage a vehicle. Its armor counts only against an attack."""
    harm = hit(tx, find_vehicle(tx, args.vehicle), args.blow)
    return {"damage_taken": harm.taken}


class DamagePreview(VehicleDamaged):
    details: list[Text]
    """What made the difference."""


@query("vehicle.preview_damage", allow=anyone)
def preview_damage(tx: Transaction, args: Damage) -> DamagePreview:
    """See how much of some damage would get through a vehicle's defenses."""
    taken, details = through_defenses(find_vehicle(tx, args.vehicle), args.blow, tx.rules.vehicles)
    return {"damage_taken": taken, "details": details}


class Mend(ForVehicle):
    amount: Positive


@command("vehicle.mend", allow=gm_only, sets=True)
def mend(tx: Transaction, args: Mend) -> None:
    """Give hit points back by the GM's word, even to a wreck."""
    restore_hp(tx, find_vehicle(tx, args.vehicle), args.amount)


class Collide(ForVehicle):
    other_size: Obstacle


class VehicleCollided(TypedDict):
    damage_taken: int
    damage_dealt: int
    stopped: bool


@command("vehicle.collide", allow=gm_only)
def collide(tx: Transaction, args: Collide) -> VehicleCollided:
    """Collide without a map. Dice are the damage taken, dealt, then any malfunction."""
    vehicle, rules = find_vehicle(tx, args.vehicle), tx.rules.vehicles
    seats.require_whole(vehicle)
    taken, dealt, stopped = collisions.collide(vehicle.design.size, args.other_size, rules, tx.dice)
    if args.other_size == "wall":
        headline = text("collision.with_wall", name=vehicle.name)
    else:
        size = text(f"size.{args.other_size}")
        headline = text("collision.with_size", name=vehicle.name, size=size, dealt=dealt.total)
    fate = text("collision.stopped" if stopped else "collision.goes_on")
    tell_of(tx, vehicle, headline, [fate], [each for each in (taken, dealt) if each.dice])
    vehicle = vehicle.but(momentum=vehicle.momentum and not stopped)
    harm = hit(tx, vehicle, Blow(taken.total, "bludgeoning"))
    return {"damage_taken": harm.taken, "damage_dealt": dealt.total, "stopped": stopped}


def hit(tx: Transaction, vehicle: Vehicle, blow: Blow, rolls: Iterable[Roll] = ()) -> Harm:
    """Deal a blow, with any malfunction. The vehicle is stored, and the table told."""
    return hit_with_all(tx, vehicle, [blow], rolls)


def hit_with_all(
    tx: Transaction, vehicle: Vehicle, blows: Sequence[Blow], rolls: Iterable[Roll] = ()
) -> Harm:
    """Deal several, in one report."""
    harm = strike_with_all(with_items(tx, vehicle), blows, tx.rules.vehicles, tx.dice)
    headline = text("vehicle.worn", name=vehicle.name, amount=harm.taken)
    if blows[0].damage_type and len({blow.damage_type for blow in blows}) == 1:
        kind = text(f"damage.{blows[0].damage_type}")
        headline = text("vehicle.damaged", name=vehicle.name, amount=harm.taken, type=kind)
    return _suffer(tx, vehicle, harm, headline, rolls)


def wear(tx: Transaction, vehicle: Vehicle, amount: int) -> Harm:
    """Take hit points that have no type of damage, as `hit` does."""
    harm = lose_hp(with_items(tx, vehicle), amount, tx.rules.vehicles, tx.dice)
    return _suffer(tx, vehicle, harm, text("vehicle.worn", name=vehicle.name, amount=amount), ())


def restore_hp(tx: Transaction, vehicle: Vehicle, amount: int, rolls: Iterable[Roll] = ()) -> int:
    """Give back hit points, up to the maximum. Return how many that was."""
    amount = max(0, min(amount, vehicle.design.hp - vehicle.hp))
    vehicle = vehicle.but(hp=vehicle.hp + amount)
    keep(tx, vehicle)
    headline = text("vehicle.mended", name=vehicle.name, amount=amount)
    tell_of(tx, vehicle, headline, [hp_left(vehicle)], rolls)
    return amount


def hp_left(vehicle: Vehicle) -> Text:
    if vehicle.destroyed:
        return text("vehicle.destroyed")
    return text("vehicle.hp_left", value=vehicle.hp, max=vehicle.design.hp)


def peril(state: State, vehicle: Vehicle) -> Text | None:
    """What the GM must decide for those aboard a wreck, or an aircraft that cannot fly."""
    names: list[str | Text] = [occupant_name(state, each) for each in vehicle.occupants]
    if vehicle.hands:
        names.append(text("vehicle.hands", count=vehicle.hands))
    stuck = why_not(seats.require_mobile, vehicle, state.rules.vehicles)
    if names and stuck and vehicle.design.terrain == "air":
        return with_real_names(text("vehicle.peril.falling", name=vehicle.name, names=names))
    if names and vehicle.destroyed:
        return with_real_names(text("vehicle.peril.wrecked", name=vehicle.name, names=names))
    return None


def _suffer(
    tx: Transaction, before: Vehicle, harm: Harm, headline: Text, rolls: Iterable[Roll]
) -> Harm:
    after = without_items(tx, harm.vehicle)
    keep(tx, after)
    tell_of(tx, after, headline, [*harm.details, hp_left(after)], [*rolls, *harm.rolls])
    if (danger := peril(tx, after)) and danger != peril(tx, before):
        tx.tell(Report(text=danger, audience=Audience(notify="all")))
    return harm._replace(vehicle=after)
