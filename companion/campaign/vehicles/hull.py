"""Following the hit points of a vehicle's actor, which anything in Foundry may change."""

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.effects.mirror import Mirror
from companion.campaign.engine.events.signals import outcomes_undone
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.vehicles.damage import restore_hp, wear
from companion.campaign.vehicles.fleet import ForVehicle, find_vehicle, hull_change, tell_gm_of
from companion.campaign.vehicles.ids import require_no_character
from companion.rules.disguise import Appearance, FromToken, TokenReading
from companion.rules.fields import Count, Id, Name
from companion.rules.record import Record
from companion.rules.text import text
from companion.rules.vehicles.design import DamageTypes
from companion.rules.vehicles.hull_change import HullChange
from companion.rules.vehicles.settings import Positive
from companion.rules.vehicles.vehicle import Vehicle


class Reading(Record):
    """What the actor says."""

    name: Name
    hp: Count
    max_hp: Positive
    token_name: Name | None = None
    """What players call it. Left out, its name is no secret."""
    resistant_to: DamageTypes = ()
    vulnerable_to: DamageTypes = ()
    also_immune_to: DamageTypes = ()
    """Its immunities, less those that Companion gave it."""


class Hull(Mirror):
    stored_as = "hull"
    follows = HullChange

    snapshot: Reading
    expected: Reading | None = None
    token_hidden: bool | None = None
    """When it last had a token to read."""
    token: TokenReading | None = None
    deleted: bool = False
    """Whether the actor is gone, which no undo can change."""

    @property
    def name(self) -> str:
        return self.snapshot.name

    def changed(self, value: Reading, change: HullChange) -> Reading:
        most = max(1, value.max_hp + change.max_hp)
        return value.but(hp=max(0, min(most, value.hp + change.hp)), max_hp=most)


def note_creation(tx: Transaction, vehicle: Vehicle, *, token_hidden: bool | None) -> None:
    """Where a new vehicle's token starts. Its actor may have been another vehicle's before."""
    hull = tx.get(Hull, vehicle.id)
    if hull is None and token_hidden:
        reading = Reading(name=vehicle.design.name, hp=vehicle.hp, max_hp=vehicle.design.hp)
        hull = Hull(id=vehicle.id, snapshot=reading)
    if hull:
        tx.put(hull.but(token_hidden=token_hidden, token=None, deleted=False))


def note_deletion(tx: Transaction, vehicle: Vehicle) -> None:
    if hull := tx.get(Hull, vehicle.id):
        tx.put(hull.but(deleted=True))


class Sync(ForVehicle, FromToken):
    hull: Reading
    marker: Id | None = None
    """The last effect that the reading includes."""
    copy_of: Id | None = None
    """For an unlinked token: the vehicle that it starts as a copy of."""
    hidden: bool | None = None
    """Whether its token is hidden, if it has one. The vehicle is hidden and revealed with it."""


@command("vehicle.sync", allow=gm_only)
def sync(tx: Transaction, args: Sync) -> None:
    """Take a reading of its actor. What our own effects do not explain was done in Foundry."""
    is_new = tx.get(Vehicle, args.vehicle) is None
    if args.copy_of and is_new:
        require_no_character(tx, args.vehicle)
        original = find_vehicle(tx, args.copy_of)
        tx.rely_on(original, part="id")
        tx.put(original.twin(args.vehicle).but(hidden=original.hidden))
    before = find_vehicle(tx, args.vehicle)
    last = None if is_new else tx.get(Hull, args.vehicle)
    was_hidden = last.token_hidden if last else None
    token = args.reading(args.hull.token_name, hidden=bool(args.hidden))
    known = Appearance(token_name=before.token_name, hidden=bool(was_hidden))
    seen = token.shows(known, last.token if last else None)
    hidden = was_hidden if args.hidden is None else seen.hidden
    # Only a change counts, so that the GM can still hide the sheet of a token in plain sight.
    if bool(hidden) != bool(was_hidden):
        before = before.but(hidden=hidden or _copies_a_hidden_one(tx, args))
    hull = Hull(
        id=args.vehicle, snapshot=args.hull, marker=args.marker, token_hidden=hidden, token=token
    )
    outbox.reflect(tx, hull)
    hull = tx.get(Hull, hull.id) or hull
    reading = hull.expected or hull.snapshot

    design = before.design.but(name=reading.name, hp=reading.max_hp)
    hp = min(before.hp, design.hp)
    vehicle = before.but(design=design, hp=hp, token_name=seen.token_name, has_actor=True)
    vehicle = vehicle.but(
        resistant_to=reading.resistant_to,
        vulnerable_to=reading.vulnerable_to,
        also_immune_to=reading.also_immune_to,
    )
    actor = vehicle.but(hp=min(reading.hp, design.hp))
    # Stored first, so that only what follows from the damage is sent back to Foundry.
    tx.put(actor)
    if is_new:  # what a token had before it was a vehicle is not ours to tell of or take back
        return
    outbox.witness(tx, hull_change(before, actor))
    if actor.hp < vehicle.hp:
        wear(tx, vehicle, vehicle.hp - actor.hp)
    elif actor.hp > vehicle.hp:
        restore_hp(tx, vehicle, actor.hp - vehicle.hp)


@outcomes_undone.connect
def _keep_disguises(tx: Transaction) -> None:
    """One reading may bring damage and a changed token. Undo leaves the token as it is."""
    for restored in tx.changed(Vehicle):
        before, hull = tx.committed.get(Vehicle, restored.id), tx.get(Hull, restored.id)
        if before and hull:
            hidden = restored.hidden or (before.hidden and bool(hull.token_hidden))
            tx.put(vehicle := restored.but(hidden=hidden, token_name=before.token_name))
            if hidden != restored.hidden:
                tell_gm_of(tx, vehicle, text("vehicle.stays_hidden", name=vehicle.name))


@outcomes_undone.connect
def _do_without_deleted_actors(tx: Transaction) -> None:
    for restored in tx.changed(Vehicle):
        if (hull := tx.get(Hull, restored.id)) and hull.deleted:
            tx.put(restored.but(has_actor=False))


def _copies_a_hidden_one(tx: Transaction, args: Sync) -> bool:
    original = tx.get(Vehicle, args.copy_of) if args.copy_of else None
    return bool(original and original.hidden)
