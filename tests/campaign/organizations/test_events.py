import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.campaign.engine.formats.english import in_english
from companion.rules.years import LeapYears, Years
from tests.campaign.organizations.guild import found, known
from tests.campaign.outbox import drain
from tests.table import DAY

THREE_MONTHS = {
    "months": [
        {"name": "Thaw", "days": 10},
        {"name": "Leap Feast", "days": 0, "leap_days": 1},
        {"name": "Frost", "days": 10},
    ],
    "leap": {"first": 1, "every": 2},
    "zero": 1490,
}


def schedule(table, **occasion):
    guild = found(table, "name")
    table.gm("organization.schedule", organization=guild, title="Vote", revealed=True, **occasion)


def told_after(table, days):
    table.gm("clock.advance", seconds=days * DAY)
    return [in_english(report["text"]) for report in table.gm.outcomes[-1]["reports"][1:]]


def next_date(table):
    return in_english(known(table.gm)[0]["events"][0]["date"])


@given(st.integers(0, 99 * 365))
def test_dates_agree_with_the_twenty_first_century(day):
    january, february, *rest = Years().months
    months = (january, february.but(leap_days=29), *rest)
    years = Years(months=months, leap=LeapYears(first=0, every=4))
    real = datetime.date(2000, 1, 1) + datetime.timedelta(days=day)

    assert years.date_of(day) == (real.year - 2000, real.month, real.day)
    assert years.day_of(years.date_of(-day)) == -day


def test_a_yearly_event_follows_the_worlds_months_and_leap_years(table):
    table.gm("clock.observe", time=0, calendar={"years": THREE_MONTHS})
    schedule(table, month=3, day=1, yearly=True)

    assert told_after(table, 9) == []
    assert told_after(table, 1) == ["The Lamplighters, 1 Frost, year 1490: Vote"]
    assert told_after(table, 20) == []  # 1491 has the feast day
    assert told_after(table, 1) == ["The Lamplighters, 1 Frost, year 1491: Vote"]


def test_a_century_of_elections_is_one_report(table):
    schedule(table, month=3, day=1, yearly=True)

    assert told_after(table, 36_500) == ["The Lamplighters, 100 times since 1 March, year 0: Vote"]
    assert next_date(table) == "1 March, year 100"


def test_an_event_happens_once_though_the_clock_is_set_back(table):
    schedule(table, month=1, day=3)
    assert len(told_after(table, 5)) == 1

    table.gm("clock.observe", time=0)

    assert told_after(table, 800) == []


def test_a_change_of_date_holds_no_elections(table):
    schedule(table, month=3, day=1, yearly=True)
    table.gm("clock.observe", time=1_492 * 365 * DAY)
    table.gm("clock.settle_jump", elapse=False)

    assert told_after(table, 1) == []
    assert next_date(table) == "1 March, year 1492"


def test_a_date_must_exist_and_be_ahead(table):
    event = {"organization": found(table), "title": "Vote"}
    with table.refused("organization.no_such_date"):
        table.gm("organization.schedule", **event, month=2, day=30)
    with table.refused("organization.date_past"):
        table.gm("organization.schedule", **event, month=1, day=1, year=0)


def test_a_change_of_date_keeps_a_yearly_event_s_first_year(table):
    schedule(table, month=6, day=1, year=5, yearly=True)
    table.gm("clock.observe", time=60 * DAY)
    table.gm("clock.settle_jump", elapse=False)

    assert next_date(table) == "1 June, year 5"


@pytest.mark.parametrize("yearly", [True, False])
def test_a_new_calendar_keeps_the_year_that_was_typed(table, yearly):
    schedule(table, month=3, day=1, year=1502, yearly=yearly)

    table.gm("clock.observe", time=0, calendar={"years": THREE_MONTHS})

    assert next_date(table) == "1 Frost, year 1502"


def test_a_single_event_on_a_leap_day_waits_for_a_year_that_has_it(table):
    table.gm("clock.observe", time=0, calendar={"years": THREE_MONTHS})
    feast = {"organization": found(table, "name"), "title": "Vote", "month": 2, "day": 1}
    with table.refused("organization.no_such_date"):
        table.gm("organization.schedule", **feast, year=1492)

    table.gm("organization.schedule", **feast)

    assert "1 Leap Feast, year 1491" in in_english(table.gm.outcomes[-1]["reports"][0]["text"])


def change_the_date_while_they_are_off(table, to_day):
    table.gm("rules.load", toml="subjects.organizations = false")
    table.gm("clock.advance", seconds=10 * DAY)
    drain(table)
    table.gm("clock.observe", time=to_day * DAY)
    table.gm("clock.settle_jump", elapse=False)
    table.gm("rules.load", toml="")


def test_an_event_that_waits_to_catch_up_outlasts_a_change_of_date(table):
    schedule(table, month=1, day=5)

    change_the_date_while_they_are_off(table, 60)

    told = [in_english(each["text"]) for each in table.gm.outcomes[-1]["reports"]]
    assert "The Lamplighters, 24 February, year 0: Vote" in told


def test_an_event_that_the_date_jumps_over_while_they_are_off_is_still_to_come(table):
    schedule(table, month=3, day=8)

    change_the_date_while_they_are_off(table, 70)

    assert next_date(table) == "7 May, year 0"


def test_undoing_time_keeps_a_later_event_and_says_if_it_skips_a_year(table):
    table.gm("clock.advance", seconds=10 * DAY)
    passed = table.seq
    schedule(table, month=1, day=5, yearly=True)

    assert table.gm("history.undo", seq=passed)["undone"] == [passed]
    told = in_english(table.gm.outcomes[-1]["reports"][-1]["text"])
    assert told.startswith("Vote is not held before 5 January, year 1")
