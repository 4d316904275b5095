import datetime

from hypothesis import given
from hypothesis import strategies as st

from companion.rules.years import LeapYears, Years


@given(st.integers(-90 * 365, 90 * 365))
def test_leap_years_may_begin_before_year_zero(day):
    january, february, *rest = Years().months
    months = (january, february.but(leap_days=29), *rest)
    years = Years(months=months, leap=LeapYears(first=-97, every=4))  # 1904, if year 0 is 2001
    real = datetime.date(2001, 1, 1) + datetime.timedelta(days=day)

    assert years.date_of(day) == (real.year - 2001, real.month, real.day)
    assert years.day_of(years.date_of(day)) == day
