"""Dated and yearly events on the game clock."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.clock.world_time import WorldTime
from companion.campaign.engine.events.schedule import time_reached
from companion.campaign.engine.events.signals import calendar_shifted, outcomes_undone, time_passed
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.randomness import new_id
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.organizations.lookup import (
    ForOrganization,
    find_organization,
    tell_gm,
    tell_of_secrets,
)
from companion.rules.fields import Amount, Count, Id, Name
from companion.rules.organizations.events import Event
from companion.rules.organizations.organization import Organization
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.text import text
from companion.rules.years import Years

MOST_EVENTS = 200

Ordinal = Annotated[Count, Field(ge=1)]


class Occasion(Record):
    title: Name
    month: Ordinal
    day: Ordinal
    year: Amount | None = None
    """As the world numbers it. Left out, it is the next time that the date comes."""
    yearly: bool = False
    revealed: bool = False


class Schedule(Occasion, ForOrganization):
    pass


class EventScheduled(TypedDict):
    event: str


@command("organization.schedule", allow=gm_only)
def schedule(tx: Transaction, args: Schedule) -> EventScheduled:
    """Put an event on the calendar."""
    organization = find_organization(tx, args.organization)
    months = tx.one(WorldTime).calendar.years.months
    month = months[args.month - 1] if args.month <= len(months) else None
    if month is None or args.day > max(month.days, month.length(leap=True)):
        raise Refusal("organization.no_such_date")
    return {"event": put_on_calendar(tx, organization, args).id}


def put_on_calendar(tx: Transaction, organization: Organization, occasion: Occasion) -> Event:
    if len(tx.all(Event)) >= MOST_EVENTS:
        raise Refusal("organization.too_many_events", most=MOST_EVENTS)
    calendar = tx.one(WorldTime).calendar
    years, today = calendar.years, calendar.day(tx.now)
    event = Event(
        id=new_id(),
        organization=organization.id,
        year=0,
        **occasion.model_dump(include=set(Occasion.model_fields) - {"year"}),
    )
    if occasion.year is None:
        event = event.next_after(today, years)
    else:
        event = event.but(year=occasion.year - years.zero)
    if not (event.yearly or event.is_on_its_date(years)):  # a leap day
        if occasion.year is not None or years.leap is None:
            raise Refusal("organization.no_such_date")
        event = event.but(year=years.leap.first_from(event.year + 1))
    if event.falls_on(years) <= today:
        raise Refusal("organization.date_past", today=years.name(today))
    tx.put(event)
    date = years.name(event.falls_on(years))
    tell_gm(tx, text("organization.scheduled", title=event.title, date=date))
    return event


class ForEvent(Record):
    event: Id


@command("organization.cancel_event", allow=gm_only)
def cancel(tx: Transaction, args: ForEvent) -> None:
    """Take an event off the calendar."""
    event = _find(tx, args.event)
    tx.remove(Event, event.id)
    tell_gm(tx, text("organization.cancelled", title=event.title))


class RevealEvent(ForEvent):
    revealed: bool = True


@command("organization.reveal_event", allow=gm_only)
def reveal(tx: Transaction, args: RevealEvent) -> None:
    """Let the players know of an event, or hide it again."""
    event = _find(tx, args.event)
    if event.revealed == args.revealed:
        return
    tx.put(event.but(revealed=args.revealed))
    organization = find_organization(tx, event.organization)
    tell_of_secrets(tx, organization, [event.title], shown=args.revealed)


def _find(tx: Transaction, key: str) -> Event:
    if event := tx.get(Event, key):
        return event
    raise Refusal("organization.unknown_event")


@outcomes_undone.connect
def _refuse_orphans(tx: Transaction) -> None:
    for event in tx.changed(Event):
        if not tx.committed.get(Event, event.id):
            find_organization(tx, event.organization)


@outcomes_undone.connect
def _tell_of_years_skipped(tx: Transaction) -> None:
    """A yearly event that was added after the undone time keeps the year that it was given."""
    calendar = tx.one(WorldTime).calendar
    years, today, before = calendar.years, calendar.day(tx.now), calendar.day(tx.committed.now)
    if today >= before:
        return
    for event in (each for each in tx.all(Event).values() if each.yearly):
        was_next = event == tx.committed.get(Event, event.id) == event.next_after(before, years)
        if was_next and event.year > event.next_after(today, years).year:
            date = years.name(event.falls_on(years))
            said = text("organization.not_before", title=event.title, date=date)
            tx.tell(Report(text=said, audience=Audience(notify="all")))


@time_passed.connect
def _happen(tx: Transaction) -> None:
    """An event sets nothing else off, so a century of them is counted rather than lived through."""
    calendar = tx.one(WorldTime).calendar
    years, today = calendar.years, calendar.day(tx.now)
    organizations = tx.all(Organization)
    _pass_over_missed(tx, calendar.day(time_reached(tx.committed, "organizations")), years)
    dated = (
        (each.falls_on(years), each)
        for each in tx.all(Event).values()
        # An undo in version 0.1.0 could leave an event with no organization.
        if not each.over and each.organization in organizations
    )
    for day, event in sorted(dated, key=lambda pair: (pair[0], pair[1].title)):
        if day > today:
            break
        after = event.once_past(today, years)
        tx.put(after)
        organization, times = organizations[event.organization], after.year - event.year
        tx.rely_on(organization, part="id")
        said = text(
            "organization.recurred" if times > 1 else "organization.happened",
            organization=organization.name,
            title=event.title,
            date=years.name(day),
            times=times,
        )
        known = event.revealed and organization.shows("name")
        if known:
            tx.rely_on(organization, part="revealed.name")
        tx.tell(Report(text=said, audience=None if known else Audience()))


def _pass_over_missed(tx: Transaction, lived: int, years: Years) -> None:
    """An undo may have brought an event back after its day."""
    for event in list(tx.all(Event).values()):
        if not event.over and (day := event.falls_on(years)) <= lived:
            tx.put(event.once_past(lived, years))
            tell_gm(tx, text("organization.missed", title=event.title, date=years.name(day)))


@calendar_shifted.connect
def _keep_ahead(tx: Transaction, seconds: int) -> None:
    """No time passed, so nothing happens. An event that the date jumped over keeps its distance."""
    calendar = tx.one(WorldTime).calendar
    years, today = calendar.years, calendar.day(tx.now)
    jumped = today - calendar.day(tx.now - seconds)
    lived = calendar.day(time_reached(tx, "organizations"))
    former = tx.committed.one(WorldTime).calendar
    former_today = former.day(tx.now - seconds)
    for event in list(tx.all(Event).values()):
        is_put_off = event.year > event.next_after(former_today, former.years).year
        as_typed = event.but(year=event.year - max(0, years.zero - former.years.zero))
        if not event.over and is_put_off and as_typed.falls_on(years) > today:
            tx.put(as_typed)
        elif event.yearly:
            tx.put(event.next_after(today, years))
        elif not event.over and (day := event.falls_on(years)) <= today:
            tx.put(event.on(max(day + jumped, lived + 1), years))
