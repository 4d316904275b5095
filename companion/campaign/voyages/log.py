"""The ship's log: a line for each day, its working, and the events that the GM has revealed."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.clock.world_time import WorldTime
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.formats.english import in_english, working
from companion.campaign.engine.formats.markdown import escaped
from companion.campaign.engine.pipeline.commands import anyone, command, gm_only, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE, User
from companion.campaign.engine.viewing.names import name_for
from companion.campaign.party.roster import Character
from companion.campaign.vehicles.fleet import tell_of
from companion.campaign.vehicles.occupants import occupant_name
from companion.campaign.voyages.duties import duty_name
from companion.campaign.voyages.lookup import ForVoyage, find_voyage, pages
from companion.rules.dice import Roll
from companion.rules.fields import Count, Prose
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.text import Text, moment, text, verbatim
from companion.rules.vehicles.vehicle import Vehicle
from companion.rules.voyages.passage import shown
from companion.rules.voyages.voyage import DutyRoll, LogDay, SeaEvent

DAYS_AT_ONCE = 30


class LogLine(TypedDict):
    day: int
    text: Text
    details: list[Text]
    rolls: list[Roll]
    secret: bool
    """Whether it has an event that only the GM knows of. Always false for a player."""


class ShipLog(TypedDict):
    lines: list[LogLine]
    """Newest first."""
    older: int | None
    """The `before` of the following part, if there is one."""


class ReadLog(ForVoyage):
    before: Annotated[Count, Field(ge=1)] | None = None
    """Only the days before this one."""


@query("voyage.log", allow=anyone)
def log(tx: Transaction, args: ReadLog) -> ShipLog:
    """Read the latest days of a ship's log."""
    voyage, vehicle = find_voyage(tx, args.voyage)
    last = min(voyage.days, args.before - 1) if args.before else voyage.days
    first = max(1, last - DAYS_AT_ONCE + 1)
    days = pages(tx, voyage, first=first)[: max(0, last - first + 1)]
    lines = [_line(tx, tx.user, vehicle, each) for each in reversed(days)]
    return {"lines": lines, "older": first if first > 1 else None}


class LogFile(TypedDict):
    text: str


@query("voyage.export", allow=anyone, lengthy=True)
def export(tx: Transaction, args: ForVoyage) -> LogFile:
    """Write a ship's log as Markdown. It is for sharing, so it leaves out the GM's secrets."""
    voyage, vehicle = find_voyage(tx, args.voyage)
    title = text("voyage.log.title", name=vehicle.name, destination=voyage.destination)
    calendar = tx.one(WorldTime).calendar
    set_out = in_english(text("voyage.log.set_out", time=moment(voyage.departed_at)), calendar)
    written = [f"# {escaped(in_english(title))}", "", escaped(set_out), ""]
    for page in pages(tx, voyage)[: voyage.days]:
        line = _line(tx, ANYONE, vehicle, page)
        written.append(f"- {escaped(in_english(line['text']))}")
        details = [in_english(each, calendar) for each in line["details"]]
        details += map(working, line["rolls"])
        written += [f"  - {escaped(each)}" for each in details]
    return {"text": "\n".join(written) + "\n"}


class RevealEvent(ForVoyage):
    day: Count
    note: Prose | None = None
    """What it was, in the GM's words. Without it, any earlier note stays."""


@command("voyage.reveal", allow=gm_only, sets=True)
def reveal(tx: Transaction, args: RevealEvent) -> None:
    """Tell everyone of a day's event, and write it in the log."""
    voyage, vehicle = find_voyage(tx, args.voyage)
    page = tx.get(LogDay, voyage.page(args.day))
    if not (page and page.event):
        raise Refusal("voyage.no_event", day=args.day)
    note = page.event.note if args.note is None else args.note
    tx.put(page.but(event=(event := page.event.but(revealed=True, note=note))))
    headline = text("voyage.event.revealed", name=vehicle.name, day=page.number)
    tell_of(tx, vehicle, headline, event_details(event, page.unseen))


def event_report(vehicle: Vehicle, page: LogDay, event: SeaEvent) -> Report:
    return Report(
        text=text("voyage.event.secret", name=vehicle.name, day=page.number),
        details=tuple(event_details(event)),
        rolls=(event.roll, event.lookout.roll) if event.lookout else (event.roll,),
        vehicle=vehicle.id,
        audience=Audience(),
    )


def event_details(event: SeaEvent, unseen: Collection[str] = ()) -> Iterator[Text]:
    """Nothing is said of a lookout who is among the `unseen`."""
    if event.note:
        yield verbatim(event.note)
    if event.lookout and event.lookout.by in unseen:
        return
    if event.feet is not None:
        yield text("voyage.event.seen", feet=event.feet)
    else:
        yield text("voyage.event.unseen" if event.lookout else "voyage.event.no_lookout")


def happenings(state: State, vehicle: Vehicle, days: Sequence[LogDay]) -> Iterator[Text]:
    """What these days came to, for everyone."""
    if weather := Counter(each.weather for each in days if each.weather):
        kinds = [text("voyage.days_of", weather=name, days=n) for name, n in weather.items()]
        yield text("voyage.weather_was", kinds=kinds)
    if lost := sum(each.lost for each in days):
        yield text("voyage.lost_for", days=lost)
    if idle := [each for each in days if not each.weather]:
        yield from _notes(vehicle, idle[-1])  # why it made no way
    yield from _meals(state, ANYONE, days)


def _meals(state: State, user: User, days: Sequence[LogDay]) -> Iterator[Text]:
    amounts = {
        "caught": sum(each.caught for each in days),
        "from_hold": sum(each.from_hold for each in days),
        "from_packs": sum(each.from_packs for each in days),
        "spoiled": sum(each.spoiled for each in days),
    }
    yield from (text(f"voyage.supply.{key}", amount=n) for key, n in amounts.items() if n)
    hungry: list[str | Text] = [*_hungry(state, user, days)]
    if hands := max(_hungry_hands(user, each) for each in days):
        hungry.append(text("vehicle.hands", count=hands))
    if hungry:
        yield text("voyage.hungry", names=hungry)


def _hungry(state: State, user: User, days: Iterable[LogDay]) -> Iterator[str]:
    keys = (key for page in days for key in page.hungry if user.is_gm or key not in page.unseen)
    found = filter(None, (state.get(Character, key) for key in dict.fromkeys(keys)))
    return filter(None, (name_for(user, each.name) for each in found))


def _line(state: State, user: User, vehicle: Vehicle, page: LogDay) -> LogLine:
    event = page.event if page.event and (page.event.revealed or user.is_gm) else None
    marks = {
        "lost": page.lost,
        "damage": page.damage,
        "hunger": _hungry_hands(user, page) or any(_hungry(state, user, [page])),
        "event": event,
    }
    weather = page.weather or text("voyage.log.idle")
    parts = [
        text("voyage.log.miles", miles=shown(page.miles)),
        *(text(f"voyage.log.mark.{key}", hp=page.damage) for key, found in marks.items() if found),
    ]
    duties = (*page.duties, *([event.lookout] if event and event.lookout else []))
    unseen = () if user.is_gm else page.unseen
    seen = {each.duty: each for each in duties if each.by not in unseen}
    rolls = [each for each in page.rolls if "fisher" in seen or each.label.key != "voyage.catch"]
    rolls += filter(None, (_duty(state, user, vehicle, each) for each in seen.values()))
    details = [*_notes(vehicle, page), *_meals(state, user, [page])]
    if event:
        details += event_details(event, unseen)
        rolls += [event.sighting] if event.sighting and "lookout" in seen else []
    return {
        "day": page.number,
        "text": text("voyage.log.line", day=page.number, weather=weather, parts=parts),
        "details": details,
        "rolls": rolls,
        "secret": bool(event and not event.revealed),
    }


def _notes(vehicle: Vehicle, page: LogDay) -> Iterator[Text]:
    """Each was stored with the ship's name on that day, which may have been a secret."""
    for note in page.notes:
        is_named = "name" in note.values and note.key.startswith(("refusal.", "voyage."))
        yield note.but(values={**note.values, "name": vehicle.name}) if is_named else note


def _hungry_hands(user: User, page: LogDay) -> int:
    return page.hungry_hands if user.is_gm else max(0, page.hungry_hands - page.stowaways)


def roller_name(state: State, vehicle: Vehicle, key: str) -> str | None:
    """None for someone with no sheet who has since left."""
    if character := state.get(Character, key):
        return character.name
    occupant = vehicle.all_hands if key == vehicle.id else vehicle.occupant(key)
    return occupant_name(state, occupant) if occupant else None


def noting_the_unseen(state: State, vehicle: Vehicle, page: LogDay) -> LogDay:
    duties = filter(None, (*page.duties, page.event.lookout if page.event else None))
    names = {k: roller_name(state, vehicle, k) for k in (*page.hungry, *(d.by for d in duties))}
    unseen = [key for key, name in names.items() if name and not name_for(ANYONE, name)]
    if page.hungry_hands:
        sheetless = (each for each in vehicle.occupants if not state.get(Character, each.id))
        hidden = [each for each in sheetless if not name_for(ANYONE, occupant_name(state, each))]
        page = page.but(stowaways=max(page.stowaways, len(hidden)))
    return page.but(unseen=tuple(sorted({*page.unseen, *unseen}))) if unseen else page


def _duty(state: State, user: User, vehicle: Vehicle, rolled: DutyRoll) -> Roll | None:
    label, name = duty_name(rolled.duty), roller_name(state, vehicle, rolled.by)
    if name is not None:
        if (who := name_for(user, name)) is None:
            return None
        label = text("voyage.holds_duty", duty=label, who=who)
    return rolled.roll.but(label=label)
