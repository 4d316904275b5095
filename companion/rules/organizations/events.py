"""What an organization has coming: once, or on the same date every year."""

from typing import Self

from companion.rules.record import Entity
from companion.rules.years import Date, Years


class Event(Entity):
    stored_as = "organization_event"

    organization: str
    title: str
    year: int
    """Of the next time that it happens, so a clock set back repeats nothing."""
    month: int
    day: int
    yearly: bool
    revealed: bool
    over: bool = False

    def falls_on(self, years: Years) -> int:
        return years.day_of(Date(self.year, self.month, self.day))

    def is_on_its_date(self, years: Years) -> bool:
        """Whether its year has that date."""
        return years.date_of(self.falls_on(years)) == (self.year, self.month, self.day)

    def next_after(self, today: int, years: Years) -> Self:
        """The same date, in the first year in which it is still to come."""
        this_year = self.but(year=years.date_of(today).year)
        if this_year.falls_on(years) > today:
            return this_year
        return self.but(year=this_year.year + 1)

    def once_past(self, today: int, years: Years) -> Self:
        return self.next_after(today, years) if self.yearly else self.but(over=True)

    def on(self, day: int, years: Years) -> Self:
        return self.but(**years.date_of(day)._asdict())
