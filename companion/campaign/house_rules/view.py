"""The parts of the ruleset that every panel needs."""

from typing import get_args

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import Entry, campaign_entry
from companion.rules.subjects import Subject


@campaign_entry("rules")
def view(state: State, user: User, key: str) -> Entry:
    rests = state.rules.rests
    sites = {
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
