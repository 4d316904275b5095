"""The parts of the ruleset that every panel needs."""

from typing import get_args

from typing_extensions import TypedDict

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import campaign_entry
from companion.rules.fields import Seconds
from companion.rules.rests.settings import Weather
from companion.rules.skills import Skill
from companion.rules.subjects import Subject


class SiteListing(TypedDict):
    name: str
    short: Seconds
    """The length of a short rest there."""
    long: Seconds
    """The length of a long rest there."""
    has_weather: bool
    has_benefit: bool
    haven: bool
    """Whether it is a haven in Level Up, unless the GM says otherwise."""


class RulesInPlay(TypedDict):
    """The parts of the ruleset that every panel needs. Everyone sees them."""

    subjects: dict[Subject, bool]
    """One that is off has no entries in the view, and refuses its commands with `subject.off`."""
    sites: dict[str, SiteListing]
    weather: dict[str, Weather]
    skills: dict[str, Skill]
    players_enter_dice: bool


@campaign_entry("rules")
def view(state: State, user: User, key: str) -> RulesInPlay:
    """Everyone sees it."""
    rests = state.rules.rests
    sites: dict[str, SiteListing] = {
        key: {
            "name": site.name,
            "short": site.length("short"),
            "long": site.length("long"),
            "has_weather": site.has_weather,
            "has_benefit": site.has_benefit,
            "haven": site.haven,
        }
        for key, site in rests.sites.items()
    }
    subjects = {each: state.rules.subjects.has(each) for each in get_args(Subject)}
    return {
        "subjects": subjects,
        "sites": sites,
        "weather": rests.camping.weather,
        "skills": state.rules.skills,
        "players_enter_dice": state.rules.dice.players_may_enter,
    }
