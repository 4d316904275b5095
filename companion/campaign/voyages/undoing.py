"""What an undo may not do to a voyage, and what it leaves standing."""

from companion.campaign.engine.events.signals import outcomes_undone
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.vehicles.fleet import find_vehicle, tell_gm_of
from companion.rules.refusal import Refusal
from companion.rules.text import text
from companion.rules.vehicles.vehicle import Vehicle
from companion.rules.voyages.voyage import Voyage


@outcomes_undone.connect
def _refuse_what_cannot_be(tx: Transaction) -> None:
    """A voyage that is put back must not be behind the clock, or one of two for its vehicle."""
    voyages = [each for each in tx.all(Voyage).values() if each.status != "ended"]
    for voyage in (each for each in voyages if (Voyage, each.id) in tx.changes):
        twice = sum(each.vehicle == voyage.vehicle for each in voyages) > 1
        is_behind = voyage.status == "under_way" and voyage.day_ends_at < tx.now
        if twice or (is_behind and tx.rules.subjects.has("voyages")):
            raise Refusal("voyage.overtaken", destination=voyage.destination)


@outcomes_undone.connect
def _tell_that_days_stand(tx: Transaction) -> None:
    """An undo plays no day again, though those aboard or the hold may now be otherwise."""
    overtaken = {}
    for voyage in tx.all(Voyage).values():
        since = min(tx.undone_since.get((k, voyage.vehicle), tx.now) for k in ("vehicle", "stores"))
        if voyage.played_at is not None and since < min(tx.now, voyage.played_at):
            overtaken[voyage.vehicle] = tx.get(Vehicle, voyage.vehicle)
    for vehicle in filter(None, overtaken.values()):
        tell_gm_of(tx, vehicle, text("voyage.days_stand", name=vehicle.name))


@outcomes_undone.connect
def _refuse_orphans(tx: Transaction) -> None:
    for voyage in tx.changed(Voyage):
        if not tx.committed.get(Voyage, voyage.id):
            find_vehicle(tx, voyage.vehicle)
