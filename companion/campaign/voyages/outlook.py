"""What lies ahead of a voyage, if its rests run their course and nothing damages the vehicle."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import TypeVar

from typing_extensions import TypedDict

from companion.campaign.engine.entities.state import State
from companion.campaign.party.roster import find_character
from companion.campaign.rests.party import rest_of
from companion.campaign.voyages import galley
from companion.campaign.voyages.days import mph_of, why_idle
from companion.campaign.voyages.duties import duty_test, on_duty
from companion.campaign.voyages.embarking import site_on_the_way
from companion.rules import formula
from companion.rules.abilities import ability_modifier
from companion.rules.fields import DAY, Seconds
from companion.rules.rests.rest import penalty
from companion.rules.text import Text, moment, text
from companion.rules.vehicles.design import capacity
from companion.rules.vehicles.vehicle import Vehicle
from companion.rules.voyages import forecast, passage
from companion.rules.voyages.forecast import Daily
from companion.rules.voyages.settings import ShipDuty
from companion.rules.voyages.voyage import Voyage

T = TypeVar("T")


class VoyageForecast(TypedDict):
    miles_left: float
    days: int | None
    """The whole voyage's, at the average pace. Null if it would be given up first."""
    arrives_about: Seconds | None
    days_of_food: int | None
    """With nothing caught. Null if nobody's food is counted."""
    chance: float
    """Of arriving before anybody goes a day without food."""
    exact: bool
    """False if there were too many cases to count, so that `chance` is the least it can be."""
    lines: list[Text]
    """All of that in words."""


def expected_days(state: State, voyage: Voyage, vehicle: Vehicle) -> int | None:
    """How many days the whole voyage takes, if those to come are made at the average pace."""
    ahead = _from_tomorrow(voyage)
    if not ahead.miles_left:
        return ahead.days
    most = state.rules.voyages.most_days - ahead.days
    way = _way(state, ahead, vehicle)
    days = forecast.expected_days(ahead.miles_left, _full_day(state, vehicle), way, most)
    return None if days is None else ahead.days + days


def forecast_for(state: State, voyage: Voyage, vehicle: Vehicle) -> VoyageForecast:
    days, food = expected_days(state, voyage, vehicle), galley.larder(state, vehicle).days()
    chance, exact = _chance(state, _from_tomorrow(voyage), vehicle)
    arrival = None if days is None else Seconds(voyage.departed_at + days * DAY)
    lines = [text("voyage.forecast.never")]
    if arrival is not None:
        lines = [text("voyage.forecast.arrival", days=days, by=moment(arrival))]
    if arrival is not None and (reason := why_idle(state, vehicle)):
        lines.insert(0, text("voyage.forecast.idle", reason=reason))
    if food is not None:
        said = "voyage.forecast.chance" if exact else "voyage.forecast.least_chance"
        lines += [text("voyage.forecast.food", days=food), text(said, percent=_percent(chance))]
    return {
        "miles_left": voyage.miles_left,
        "days": days,
        "arrives_about": arrival,
        "days_of_food": food,
        "chance": chance,
        "exact": exact,
        "lines": lines,
    }


def _percent(chance: float) -> float:
    """It is never rounded to a certainty that it is not."""
    uncertain = 1e-9 < chance < 1 - 1e-9
    return passage.shown(min(99.9, max(0.1, chance * 100)) if uncertain else chance * 100)


def _from_tomorrow(voyage: Voyage) -> Voyage:
    """The voyage at the start of the first day whose dice are still to roll."""
    if not voyage.begun:
        return voyage
    return voyage.counted_to(voyage.day_ends_at).but(days=voyage.days + 1, begun=False)


def _full_day(state: State, vehicle: Vehicle) -> float:
    return mph_of(state, vehicle) * passage.hours_a_day(vehicle.design, state.rules.voyages)


def _chance(state: State, voyage: Voyage, vehicle: Vehicle) -> forecast.Chance:
    full_day, most = _full_day(state, vehicle), state.rules.voyages.most_days - voyage.days
    if not (voyage.miles_left and full_day and most > 0):
        return forecast.Chance(float(not voyage.miles_left), exact=True)
    return forecast.chance_of_arriving_fed(
        voyage.miles_left,
        full_day,
        _way(state, voyage, vehicle),
        galley.larder(state, vehicle),
        _catch(state, voyage, vehicle),
        room=capacity(vehicle.design, state.rules.vehicles)["supply"],
        most_days=most,
        first_meal=galley.larder(state, vehicle, voyage.day_starts_at),
    )


def _way(state: State, voyage: Voyage, vehicle: Vehicle) -> Daily[float]:
    def odds(on_course: float) -> Mapping[float, float]:
        return passage.odds_of_way(vehicle.design, on_course, state.rules.voyages)

    return _day_by_day(state, voyage, galley.once_fed(state, vehicle), "navigator", odds)


def _catch(state: State, voyage: Voyage, vehicle: Vehicle) -> Daily[int]:
    rules, fisher = state.rules.voyages, on_duty(state, voyage, vehicle, "fisher")
    if fisher is None:
        return lambda day: {0: 1}
    score = find_character(state, fisher).sheet.score(rules.catch_ability)
    bonus = ability_modifier(rules.catch_ability, score).value
    ways = formula.read(rules.catch).odds().plus(bonus).ways

    def odds(success: float) -> Mapping[int, float]:
        catches = defaultdict(float, {0: 1 - success})
        for total, count in ways.items():
            catches[max(rules.least_catch, total)] += success * count / sum(ways.values())
        return catches

    return _day_by_day(state, voyage, vehicle, "fisher", odds)


def _day_by_day(
    state: State, voyage: Voyage, vehicle: Vehicle, duty: ShipDuty, odds: Callable[[float], T]
) -> Callable[[int], T]:
    """`odds` of a duty's chance of success, which is lower on the days that its holder rests."""
    who = on_duty(state, voyage, vehicle, duty)
    test = duty_test(state, who, duty, penalized=False) if who else None
    usual = odds(float(test.chance()) if test else 0)
    resting = rest_of(state, who) if who else None
    if not (test and resting):
        return lambda day: usual
    rest, rester = resting
    if not state.get(Voyage, voyage.id):  # it is yet to set out, and so to take the rest along
        rest = rest.but(site=site_on_the_way(state, vehicle, rest))
    weary = odds(float(test.but(dc=(test.dc or 0) - rest.rules.penalty).chance()))
    first = voyage.day_starts_at + state.rules.voyages.day_begins_after_minutes * 60
    return lambda day: weary if penalty(rest, rester, first + day * DAY) else usual
