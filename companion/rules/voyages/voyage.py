"""A voyage, and each day of its log."""

from typing import Literal, Self, get_args

from companion.rules.dice import Roll
from companion.rules.fields import DAY, Seconds
from companion.rules.record import Entity, Record
from companion.rules.text import Text
from companion.rules.voyages.passage import PLACES, miles_in, seconds_for
from companion.rules.voyages.route import MapRoute
from companion.rules.voyages.settings import ShipDuty

Stop = Literal["arrived", "event", "damage", "food"]
STOPS: tuple[Stop, ...] = get_args(Stop)
"""In the order in which they apply."""

VoyageStatus = Literal["under_way", "arrived", "ended"]
"""One that has `arrived` waits to make port."""


class Headway(Record):
    """The way that today's dice allow."""

    mph: float
    seconds: int
    """What is left of the day's hours of travel."""
    since: Seconds
    """When the miles made were last counted."""


class Halt(Record):
    day: int
    reason: Stop


class Voyage(Entity):
    stored_as = "voyage"

    vehicle: str
    destination: str
    place: str | None = None
    """The saved place that it is bound for, whatever that is called by now."""
    miles: float
    departed_at: Seconds
    duties: dict[ShipDuty, str] = {}
    route: MapRoute | None = None
    event_table: str | None = None
    status: VoyageStatus = "under_way"
    paused: bool = False
    made: float = 0
    """Miles made good."""
    days: int = 0
    """How many have ended."""
    begun: bool = False
    """Whether the next one has begun, and so has its page in the log."""
    headway: Headway | None = None
    """None until the day's dice are rolled."""
    resumed_at: Seconds | None = None
    played_in: int = 0
    """The `seq` of the last outcome in which a day began or ended."""
    weather: str | None = None
    """The GM's choice, while one click's days are played."""
    halts: tuple[Halt, ...] = ()
    """What has stopped the sailing, or would have, since the GM last sailed on."""

    @property
    def miles_left(self) -> float:
        return round(self.miles - self.made, PLACES)

    @property
    def day_starts_at(self) -> Seconds:
        return Seconds(self.departed_at + self.days * DAY)

    @property
    def day_ends_at(self) -> Seconds:
        """The last day ends at the hour of arrival."""
        end, way = self.day_starts_at + DAY, self.headway
        if way and not self.paused and miles_in(way.seconds, way.mph) >= self.miles_left:
            end = min(end, way.since + seconds_for(self.miles_left, way.mph or 1))
        return Seconds(end)

    @property
    def stopped(self) -> Stop | None:
        return min((each.reason for each in self.halts), key=STOPS.index, default=None)

    def page(self, number: int) -> str:
        """The id of a day in the log."""
        return f"{self.id}.{number}"

    def counted_to(self, now: Seconds) -> Self:
        """With the miles that it has made since they were last counted."""
        if (way := self.headway) is None or now <= way.since:
            return self
        seconds = 0 if self.paused else min(way.seconds, now - way.since)
        made = min(self.miles, round(self.made + miles_in(seconds, way.mph), PLACES))
        return self.but(made=made, headway=way.but(seconds=way.seconds - seconds, since=now))

    def adrift_from(self, now: Seconds) -> Self:
        """Making no more way today."""
        counted = self.counted_to(now)
        return counted.but(headway=counted.headway and counted.headway.but(mph=0))


class DutyRoll(Record):
    duty: ShipDuty | Literal["helm"]
    by: str
    """An occupant's id, or the vehicle's for its hands."""
    roll: Roll


class SeaEvent(Record):
    roll: Roll
    lookout: DutyRoll | None = None
    sighting: Roll | None = None
    feet: int | None = None
    """How far off the lookout saw it, if they saw it first."""
    revealed: bool = False
    note: str = ""


class LogDay(Entity):
    stored_as = "voyage_day"

    number: int
    made_before: float
    miles: float = 0
    weather: str | None = None
    """Its name. None on a day that was not sailed."""
    share: float = 0
    """Of a full day's distance."""
    rolls: tuple[Roll, ...] = ()
    duties: tuple[DutyRoll, ...] = ()
    damage: int = 0
    notes: tuple[Text, ...] = ()
    caught: int = 0
    from_hold: int = 0
    from_packs: int = 0
    spoiled: int = 0
    """Supply that a malfunction destroyed, or a catch that the hold had no room for."""
    hungry: tuple[str, ...] = ()
    hungry_hands: int = 0
    stowaways: int = 0
    """The hidden creatures with no sheet, who go hungry with the hands."""
    event: SeaEvent | None = None
    unseen: tuple[str, ...] = ()
    """Those in it who were hidden that day. Showing or deleting them later does not tell of it."""

    @property
    def lost(self) -> bool:
        return any(each.duty == "navigator" and not each.roll.success for each in self.duties)
