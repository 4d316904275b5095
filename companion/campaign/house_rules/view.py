"""The parts of the ruleset that every panel needs."""

from typing import get_args

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import campaign_entry
from companion.campaign.rests.sites import SiteChoices, site_choices
from companion.rules.skills import Skill
from companion.rules.subjects import Subject


class RulesInPlay(SiteChoices):
    """The parts of the ruleset that every panel needs. Everyone sees them."""

    subjects: dict[Subject, bool]
    """One that is off has no entries in the view, and refuses its commands with `subject.off`."""
    skills: dict[str, Skill]
    players_enter_dice: bool


@campaign_entry("rules")
def view(state: State, user: User, key: str) -> RulesInPlay:
    """Everyone sees it."""
    subjects = {each: state.rules.subjects.has(each) for each in get_args(Subject)}
    return {
        "subjects": subjects,
        **site_choices(state.rules.rests),
        "skills": state.rules.skills,
        "players_enter_dice": state.rules.dice.players_may_enter,
    }
