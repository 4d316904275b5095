"""The months and years of the world's calendar. Days are counted from the world's zero."""

from bisect import bisect_right
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from companion.rules.fields import Amount, Count, Name
from companion.rules.record import Record
from companion.rules.text import Text, text


class Month(Record):
    name: Name
    days: Count
    leap_days: Count | None = None
    """Its length in a leap year, if that differs."""

    def length(self, leap: bool) -> int:
        return self.leap_days if leap and self.leap_days is not None else self.days


class LeapYears(Record):
    first: Amount
    """Counted from year 0, which begins at time 0. It may be negative."""
    every: Annotated[Count, Field(ge=1)]

    def first_from(self, year: int) -> int:
        """The first that is not before this year."""
        return max(self.first, year + (self.first - year) % self.every)


class Date(NamedTuple):
    """The year counts from 0, and the month and the day from 1."""

    year: int
    month: int
    day: int


_EARTH = {
    "January": 31,
    "February": 28,
    "March": 31,
    "April": 30,
    "May": 31,
    "June": 30,
    "July": 31,
    "August": 31,
    "September": 30,
    "October": 31,
    "November": 30,
    "December": 31,
}


class Years(Record):
    months: Annotated[tuple[Month, ...], Field(min_length=1, max_length=400)] = tuple(
        Month(name=name, days=days) for name, days in _EARTH.items()
    )
    leap: LeapYears | None = None
    zero: Amount = 0
    """What the world calls the year in which its time begins."""

    @model_validator(mode="after")
    def _has_days(self) -> Self:
        if not all(self._lengths):
            raise ValueError("a year must have days")
        return self

    def day_of(self, date: Date) -> int:
        """A date that its year lacks, such as a leap day, falls on the last one before it."""
        leap = self._is_leap(date.year)
        *earlier, month = (each.length(leap) for each in self.months[: date.month])
        return self._first_day(date.year) + sum(earlier) + min(date.day, month) - 1

    def date_of(self, day: int) -> Date:
        earliest, latest = sorted(day // length for length in self._lengths)
        years = range(earliest, latest + 1)
        year = years[bisect_right(years, day, key=self._first_day) - 1]
        month, left, leap = 0, day - self._first_day(year), self._is_leap(year)
        while month < len(self.months) - 1 and left >= self.months[month].length(leap):
            left -= self.months[month].length(leap)
            month += 1
        return Date(year, month + 1, left + 1)

    def name(self, day: int) -> Text:
        date = self.date_of(day)
        month, year = self.months[date.month - 1].name, str(self.zero + date.year)
        return text("date", day=date.day, month=month, year=year)

    def _is_leap(self, year: int) -> bool:
        return self._leaps_before(year + 1) > self._leaps_before(year)

    def _leaps_before(self, year: int) -> int:
        return max(0, -((self.leap.first - year) // self.leap.every)) if self.leap else 0

    def _first_day(self, year: int) -> int:
        usual, leap = self._lengths
        return year * usual + (self._leaps_before(year) - self._leaps_before(0)) * (leap - usual)

    @cached_property
    def _lengths(self) -> tuple[int, int]:
        """Of a usual year and of a leap year."""
        usual, leap = (sum(month.length(leap) for month in self.months) for leap in (False, True))
        return usual, leap
