"""Sailing on, and telling the table what the days brought, however they passed."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.clock.passing import pass_time
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import time_passed
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.vehicles.fleet import audience_of
from companion.campaign.voyages import galley
from companion.campaign.voyages.days import move_token
from companion.campaign.voyages.duties import require_seaworthy
from companion.campaign.voyages.log import event_report, happenings
from companion.campaign.voyages.lookup import ForVoyage, find_voyage, pages, require_under_way
from companion.rules.fields import DAY, Key
from companion.rules.refusal import Refusal, look_up
from companion.rules.report import Report
from companion.rules.text import Text, text
from companion.rules.vehicles.vehicle import Vehicle
from companion.rules.voyages.passage import shown
from companion.rules.voyages.voyage import Stop, Voyage


class Sail(ForVoyage):
    days: Annotated[int, Field(ge=1, le=1_000_000)] | None = None
    """By default, until something stops it."""
    weather: Key | None = None
    """For all of those days, with no weather dice."""


class Sailed(TypedDict):
    days: int
    miles_left: float
    stopped: Stop | None


def require_ready(state: State, voyage: Voyage, vehicle: Vehicle) -> None:
    """Starved hands who have food again may be given the day that they need to eat it."""
    require_under_way(voyage)
    if voyage.paused:
        raise Refusal("voyage.paused")
    require_seaworthy(state, galley.once_fed(state, vehicle))


@command("voyage.sail", allow=gm_only, lengthy=True)
def sail(tx: Transaction, args: Sail) -> Sailed:
    """Play days until one ends with an arrival, an event, damage or too little food.

    Entered dice are for those days alone. The service rolls whatever else falls due in them.
    """
    before, vehicle = find_voyage(tx, args.voyage)
    require_ready(tx, before, vehicle)
    if args.weather:
        look_up(tx.rules.voyages.weather, args.weather, "rest.unknown_weather")
    tx.put(before.but(weather=args.weather, halts=()))

    def current() -> Voyage:
        return tx.get(Voyage, before.id) or before

    def until() -> int:
        voyage = current()
        done = voyage.halts or voyage.days - before.days == args.days
        return tx.now if done or voyage.status != "under_way" else voyage.day_starts_at + DAY

    pass_time(tx, until, dice_for=(Voyage, before.id))
    # This voyage is the news, and not the clock or another vehicle's.
    clock, *caused = tx.reports
    tx.reports = [*sorted(caused, key=lambda report: report.vehicle != vehicle.id), clock]
    tx.put(after := current().but(weather=None))
    days = after.days - before.days
    return {"days": days, "miles_left": after.miles_left, "stopped": after.stopped}


@time_passed.connect
def _sum_up(tx: Transaction) -> None:
    for voyage in tx.all(Voyage).values():
        before, vehicle = tx.committed.get(Voyage, voyage.id), tx.get(Vehicle, voyage.vehicle)
        if not (before and vehicle and voyage.days > before.days):
            continue
        played = pages(tx, voyage, first=before.days + 1)[: voyage.days - before.days]
        headline = text(
            "voyage.arrived" if voyage.status == "arrived" else "voyage.sailed",
            name=vehicle.name,
            destination=voyage.destination,
            days=len(played),
            miles=shown(sum(each.miles for each in played)),
            left=shown(voyage.miles_left),
        )
        details = (*happenings(tx, vehicle, played), *_food_left(tx, voyage, vehicle))
        audience = audience_of(tx, vehicle)
        summary = Report(text=headline, details=details, vehicle=vehicle.id, audience=audience)
        tx.reports.insert(0, summary)
        tx.reports += [event_report(vehicle, each, each.event) for each in played if each.event]
        move_token(tx, voyage, played)


def _food_left(state: State, voyage: Voyage, vehicle: Vehicle) -> Iterator[Text]:
    days = galley.larder(state, vehicle).days()
    if days is not None and voyage.status == "under_way":
        yield text("voyage.forecast.food", days=days) if days else text("voyage.halt.food")
