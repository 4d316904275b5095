"""Bringing a vehicle into play, changing it, and taking it out."""

from typing import Annotated

from pydantic import Field

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.events.signals import Signal
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.vehicles.damage import hp_left
from companion.campaign.vehicles.fleet import ForVehicle, find_vehicle, keep, tell_gm_of, tell_of
from companion.campaign.vehicles.hull import note_creation, note_deletion
from companion.campaign.vehicles.ids import require_no_character, require_no_vehicle
from companion.campaign.vehicles.stores import with_items, without_items
from companion.rules.fields import Amount, Count, Name, Prose
from companion.rules.record import Record, changes_to
from companion.rules.text import Text, text
from companion.rules.vehicles import holds, seats
from companion.rules.vehicles.adoption import Adoption
from companion.rules.vehicles.design import MOST_WEAPONS, Design, require_sound
from companion.rules.vehicles.refit import refit
from companion.rules.vehicles.vehicle import Vehicle
from companion.rules.vehicles.weapons import serials

vehicle_removed: Signal[[Transaction, str]] = Signal()
"""A vehicle is about to leave the campaign."""


class Build(ForVehicle, Design):
    @property
    def design(self) -> Design:
        return Design(**{field: getattr(self, field) for field in Design.model_fields})


class Create(Build):
    hp_now: Count | None = None
    """For one that is already damaged."""
    hidden: bool = False
    token_hidden: bool | None = None
    """Whether its token is hidden, if it has one. `vehicle.sync` then follows any change."""
    token_name: Name | None = None
    """What players call it. Left out, its name is no secret."""
    hands: Count = 0
    """The unnamed hands that it starts with."""
    supply_aboard: Count = 0
    has_actor: bool = False
    """Whether `vehicle` is the UUID of an actor, whose hit points are to follow its own."""
    actor_was: Prose | None = None
    """Whatever the sender needs to put that actor back as it was. An undo hands it back."""


@command("vehicle.create", allow=gm_only)
def create(tx: Transaction, args: Create) -> None:
    """Bring a vehicle into play."""
    vehicle = new_vehicle(tx, args.vehicle, args.design, args.supply_aboard).but(
        hp=args.hp if args.hp_now is None else min(args.hp_now, args.hp),
        hidden=args.hidden,
        token_name=args.token_name,
        has_actor=args.has_actor,
        hands=args.hands,
    )
    seats.require_room(vehicle, "crew", tx.rules.vehicles)
    tx.put(vehicle)
    note_creation(tx, vehicle, token_hidden=args.token_hidden)
    if args.actor_was:
        outbox.witness(tx, Adoption(vehicle=vehicle.id, actor_was=args.actor_was))
    tell_gm_of(tx, vehicle, text("vehicle.created", name=vehicle.name))


def new_vehicle(
    tx: Transaction, key: str, design: Design, supply: int, former: Design | None = None
) -> Vehicle:
    """It is not stored."""
    require_no_vehicle(tx, key)
    require_no_character(tx, key)
    require_sound(design, tx.rules.vehicles, former)
    return holds.load(Vehicle.new(key, design), {"supply": supply}, tx.rules.vehicles)


@changes_to(Design)
class Refit(ForVehicle, Design):
    formerly: Annotated[tuple[int | None, ...], Field(max_length=MOST_WEAPONS)] = ()
    """The `serial` of each of `weapons`, or null for a new one, so that it keeps its ammunition."""


@command("vehicle.refit", allow=gm_only)
def refit_vehicle(tx: Transaction, args: Refit) -> None:
    """Change the figures that are given. It keeps the others, its condition and all aboard."""
    before = find_vehicle(tx, args.vehicle)
    design = before.design.but(**args.given(Design))
    if design == before.design and args.formerly in ((), tuple(serials(before))):
        return
    vehicle = refit(with_items(tx, before), design, tx.rules.vehicles, args.formerly, tx.seq)
    keep(tx, without_items(tx, vehicle))
    changed = [_label(field) for field, value in design if value != getattr(before.design, field)]
    hull = [text("vehicle.left_with", hp=hp_left(vehicle))] if vehicle.hp != before.hp else []
    tell_gm_of(tx, vehicle, text("vehicle.refitted", name=vehicle.name), *changed, *hull)


def _label(field: str) -> Text:
    if field == "immune_to":
        return text("vehicle.immunities")
    return text(f"rule.catalogue.vehicles.each.{field}.label")


class Circumstances(Record):
    hands: Count | None = None
    crew_bonus: Amount | None = None
    hidden: bool | None = None
    toolkit_aboard: bool | None = None
    materials: bool | None = None


class Arrange(ForVehicle, Circumstances):
    pass


@command("vehicle.arrange", allow=gm_only, sets=True)
def arrange(tx: Transaction, args: Arrange) -> None:
    """Set its hands and their bonus, its toolkit and materials, and whether players know it."""
    given = args.model_dump(include=set(Circumstances.model_fields), exclude_none=True)
    before = find_vehicle(tx, args.vehicle)
    vehicle = before.but(**given)
    seats.require_room(vehicle, "crew", tx.rules.vehicles)
    tx.put(vehicle)
    for field, value in given.items():
        if value != getattr(before, field):
            key = f"{field}.{'on' if value else 'off'}" if isinstance(value, bool) else field
            said = text(f"vehicle.arranged.{key}", name=vehicle.name, count=int(value))
            tell_gm_of(tx, vehicle, said)


class Remove(ForVehicle):
    actor_deleted: bool = False
    """With it, an undo brings the vehicle back without an actor."""


@command("vehicle.remove", allow=gm_only)
def remove(tx: Transaction, args: Remove) -> None:
    """Take a vehicle out of play. Its actor, if it has one, is left alone."""
    vehicle = find_vehicle(tx, args.vehicle)
    tell_of(tx, vehicle, text("vehicle.removed", name=vehicle.name))
    vehicle_removed.send(tx, vehicle.id)
    tx.remove(Vehicle, vehicle.id)
    if args.actor_deleted:
        note_deletion(tx, vehicle)
