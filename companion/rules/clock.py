"""The game clock, and the days of the world's calendar."""

from typing import Annotated, Literal, Self

from pydantic import Field

from companion.rules.change import Change
from companion.rules.fields import DAY, Count, Moment, Seconds
from companion.rules.record import Record, Singleton
from companion.rules.years import Years

HourOfDay = Annotated[float, Field(ge=0, lt=24)]


class ClockRules(Record):
    dawn_hour: HourOfDay
    dusk_hour: HourOfDay
    confirm_jump_days: Count


class Calendar(Record):
    day_seconds: Annotated[int, Field(ge=3_600, le=100 * DAY)] = DAY
    midnight: Moment = Seconds(0)
    """Any one moment at which a day begins."""
    years: Years = Years()

    def day(self, time: int) -> int:
        """The number of the day that `time` falls in."""
        return (time - self.midnight) // self.day_seconds

    def next(self, hour: float, after: int) -> Seconds:
        """The first moment later than `after` that is `hour` twenty-fourths into a day."""
        into_day = round(self.day_seconds * hour / 24)
        day = self.day(after - into_day) + 1
        return Seconds(self.midnight + day * self.day_seconds + into_day)


class Clock(Singleton):
    stored_as = "clock"

    now: Seconds = Seconds(0)
    reached: Seconds = Seconds(0)
    """The latest time yet. Hours that are lived again, after a set-back, grant nothing again."""

    def at(self, time: int) -> Self:
        return self.but(now=time, reached=max(self.reached, time))


class TimeChange(Change):
    """Sets the world's time to an absolute value, so that doing it twice is harmless."""

    kind: Literal["time"] = "time"
    previous: Moment
    to: Moment
    """Set the world's time to this, unless it is already there or further in that direction."""

    @property
    def target(self) -> str:
        return "time"

    @property
    def empty(self) -> bool:
        return self.previous == self.to

    def inverse(self) -> Self:
        return self.but(previous=self.to, to=self.previous)

    def then(self, later: Self) -> Self:
        return self.but(to=later.to)
