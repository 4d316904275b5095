"""What a user sees of a voyage."""

from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import penalties
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.names import name_for, with_real_names
from companion.campaign.engine.viewing.views import campaign_entry, section, shared
from companion.campaign.party.meals import days_hungry
from companion.campaign.party.roster import Character
from companion.campaign.rests.party import rest_of
from companion.campaign.vehicles.fleet import is_known_to
from companion.campaign.vehicles.stores import supply_aboard
from companion.campaign.voyages import galley
from companion.campaign.voyages.duties import duty_test, on_duty
from companion.campaign.voyages.log import event_details, roller_name
from companion.campaign.voyages.lookup import pages
from companion.campaign.voyages.outlook import expected_days
from companion.campaign.voyages.sailing import require_ready
from companion.rules.fields import Seconds
from companion.rules.refusal import why_not
from companion.rules.text import Text, text
from companion.rules.vehicles.vehicle import Vehicle
from companion.rules.voyages.passage import shown
from companion.rules.voyages.settings import DUTIES, ShipDuty
from companion.rules.voyages.voyage import LogDay, Voyage, VoyageStatus

DAYS_SHOWN = 60


class DutyOdds(TypedDict):
    working: float
    resting: float


class Sailor(TypedDict):
    character: str
    name: str
    duty: ShipDuty | None
    resting: bool
    """Whether the penalty applies to them now."""
    hungry: bool
    odds: dict[ShipDuty, DutyOdds] | None
    """Only for whoever may choose their duty."""


class Watch(TypedDict):
    duty: ShipDuty
    name: str
    chance: float


class DayAtSea(TypedDict):
    day: int
    weather: str | None
    share: float
    """Of a full day's distance."""
    miles: float
    troubles: list[Text]
    """That it lost its way, or was damaged."""


class SecretEvent(TypedDict):
    day: int
    details: list[Text]


class VoyageHelm(TypedDict):
    cannot_sail: Text | None
    today: Text | None
    """How the day stands, once it is settled. The GM's choice then holds from the next day."""
    halts: list[Text]
    """Damage and want of food that have stopped the sailing, or would have."""
    events: list[SecretEvent]
    event_table: str | None


class VoyageEntry(TypedDict):
    vehicle: str
    name: str
    destination: str
    status: VoyageStatus
    paused: bool
    departed_at: Seconds
    days: int
    about_days: int | None
    miles: float
    made: float
    supply: int
    days_of_food: int | None
    recent: list[DayAtSea]
    watches: list[Watch]
    sailors: list[Sailor]
    gm: VoyageHelm | None


class VoyageChoices(TypedDict):
    weather: dict[str, str]
    """The name of each kind."""
    penalty: int


@campaign_entry("voyages", steady=True)
def choices(state: State, user: User, key: str) -> VoyageChoices:
    """Everyone sees it."""
    weather = {key: each.name for key, each in state.rules.voyages.weather.items()}
    return {"weather": weather, "penalty": state.rules.rests.penalty}


@section("voyages", of=Voyage)
def view(state: State, user: User, key: str) -> VoyageEntry | None:
    """Everyone sees it, but for a hidden ship only those aboard and GMs."""
    voyage = state.get(Voyage, key)
    vehicle = state.get(Vehicle, voyage.vehicle) if voyage else None
    if not (voyage and vehicle and is_known_to(state, user, vehicle)):
        return None
    entry = _public(state, voyage).copy()
    if voyage.status == "under_way":
        entry["watches"] = [each for each in entry["watches"] if name_for(user, each["name"])]
        aboard = galley.characters_aboard(state, vehicle)
        known = (each for each in aboard if name_for(user, each.name))
        entry["sailors"] = [_sailor(state, user, voyage, each) for each in known]
    if user.is_gm:
        entry["gm"] = _helm(state, voyage, vehicle)
    return entry


@shared
def _public(state: State, voyage: Voyage) -> VoyageEntry:
    vehicle = state.get(Vehicle, voyage.vehicle)
    assert vehicle
    under_way = voyage.status == "under_way"
    shown_days = DAYS_SHOWN if voyage.status != "ended" else 0
    recent = pages(state, voyage, first=voyage.days - shown_days + 1)
    return {
        "vehicle": vehicle.id,
        "name": vehicle.name,
        "destination": voyage.destination,
        "status": voyage.status,
        "paused": voyage.paused,
        "departed_at": voyage.departed_at,
        "days": voyage.days,
        "about_days": expected_days(state, voyage, vehicle) if under_way else None,
        "miles": shown(voyage.miles),
        "made": shown(voyage.made),
        "supply": supply_aboard(state, vehicle),
        "days_of_food": galley.larder(state, vehicle).days() if under_way else None,
        "recent": [_day(each) for each in recent if each.number <= voyage.days],
        "watches": _watches(state, voyage, vehicle) if under_way else [],
        "sailors": [],
        "gm": None,
    }


def _day(page: LogDay) -> DayAtSea:
    troubles = {"off_course": page.lost, "damage": page.damage}
    return {
        "day": page.number,
        "weather": page.weather,
        "share": page.share,
        "miles": shown(page.miles),
        "troubles": [
            text(f"voyage.trouble.{k}", hp=page.damage) for k, had in troubles.items() if had
        ],
    }


def _watches(state: State, voyage: Voyage, vehicle: Vehicle) -> list[Watch]:
    return [
        {"duty": duty, "name": name, "chance": float(duty_test(state, who, duty).chance())}
        for duty in DUTIES
        if (who := on_duty(state, voyage, vehicle, duty))
        and (name := roller_name(state, vehicle, who))
    ]


def _sailor(state: State, user: User, voyage: Voyage, character: Character) -> Sailor:
    key = character.id
    return {
        "character": key,
        "name": character.name,
        "duty": next((duty for duty, holder in voyage.duties.items() if holder == key), None),
        "resting": bool(penalties.answers(state, key)),
        "hungry": days_hungry(state, key) > 0,
        "odds": _odds(state, character) if character.answers_to(user) else None,
    }


@shared
def _odds(state: State, character: Character) -> dict[ShipDuty, DutyOdds]:
    resting = rest_of(state, character.id)
    penalty = (resting[0].rules if resting else state.rules.rests).penalty
    tests = {duty: duty_test(state, character.id, duty, penalized=False) for duty in DUTIES}
    return {
        duty: {
            "working": float(test.chance()),
            "resting": float(test.but(dc=(test.dc or 0) - penalty).chance()),
        }
        for duty, test in tests.items()
    }


def _helm(state: State, voyage: Voyage, vehicle: Vehicle) -> VoyageHelm:
    halts = [text("voyage.halt.damage", day=h.day) for h in voyage.halts if h.reason == "damage"]
    if voyage.status == "under_way" and not galley.can_feed_everyone(state, vehicle):
        halts.append(text("voyage.halt.food"))
    days = (state.get(LogDay, voyage.page(h.day)) for h in voyage.halts if h.reason == "event")
    cannot_sail = why_not(require_ready, state, voyage, vehicle)
    return {
        "cannot_sail": cannot_sail and with_real_names(cannot_sail),
        "today": _today(state, voyage),
        "halts": halts,
        "events": [
            {"day": page.number, "details": list(event_details(page.event))}
            for page in days
            if page and page.event and not page.event.revealed
        ],
        "event_table": voyage.event_table,
    }


def _today(state: State, voyage: Voyage) -> Text | None:
    """A day that began while the voyage was paused is played when it gets under way again."""
    page = state.get(LogDay, voyage.page(voyage.days + 1))
    if not (page and voyage.begun and voyage.status == "under_way"):
        return None
    if voyage.headway and page.weather and (voyage.headway.mph or not page.share):
        return text("voyage.today.weather", name=page.weather)
    is_to_play = voyage.headway is None and (voyage.paused or voyage.resumed_at is not None)
    return None if is_to_play else text("voyage.today.idle")
