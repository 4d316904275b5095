"""What an undo may not do to a voyage, and what it leaves standing."""

from companion.campaign.engine.events.signals import outcomes_undone
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.rests.party import names, rest_of
from companion.campaign.vehicles.fleet import find_vehicle, tell_gm_of, vehicle_of
from companion.campaign.voyages.embarking import carrier_of, must_move
from companion.campaign.voyages.lookup import voyages_of
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.rests.rest import Rest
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
        undone = (tx.undone_since.get((kind, voyage.vehicle)) for kind in ("vehicle", "stores"))
        if any(each and each.seq < voyage.played_in for each in undone):
            overtaken[voyage.vehicle] = tx.get(Vehicle, voyage.vehicle)
    for vehicle in filter(None, overtaken.values()):
        tell_gm_of(tx, vehicle, text("voyage.days_stand", name=vehicle.name))


@outcomes_undone.connect
def _tell_of_rests_left_behind(tx: Transaction) -> None:
    """In play a rest goes where its members go. An undo moves none."""
    for rest in tx.all(Rest).values():
        if left := [key for key in rest.members if _has_left(tx, rest, key)]:
            said = text("voyage.rest_stays", names=names(tx, left), site=rest.place.name)
            tx.tell(Report(text=said, audience=Audience(notify="all")))


def _has_left(tx: Transaction, rest: Rest, member: str) -> bool:
    """Whether the undo has put them on a journey or off one, and their rest has not followed."""
    before = rest_of(tx.committed, member)
    if not before or before[1].ready or (before[0].site, before[0].at) != (rest.site, rest.at):
        return False
    was, now = carrier_of(tx.committed, member), carrier_of(tx, member)
    if now:
        return not was and must_move(tx, now, rest)
    left = vehicle_of(tx.committed, member) if not vehicle_of(tx, member) else None
    has_travelled = left and voyages_of(tx, left.id)
    return bool(was or has_travelled or (left and not rest.place.on_land))


@outcomes_undone.connect
def _refuse_orphans(tx: Transaction) -> None:
    for voyage in tx.changed(Voyage):
        if not tx.committed.get(Voyage, voyage.id):
            find_vehicle(tx, voyage.vehicle)
