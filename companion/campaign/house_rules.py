"""Loading a table's own rules."""

import tomllib

from companion.campaign.engine.commands import command, gm_only
from companion.campaign.engine.request import refusing_mistakes
from companion.campaign.engine.rulebook import HouseRules, ruleset_with
from companion.campaign.engine.state import State
from companion.campaign.engine.turn import Turn
from companion.campaign.engine.users import User
from companion.campaign.engine.views import Entry, campaign_entry
from companion.rules.fields import Name, Prose
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.report import Report
from companion.rules.text import text


class Load(Record):
    toml: Prose
    file: Name = "house rules"


@command("rules.load", allow=gm_only)
def load(turn: Turn, args: Load) -> None:
    """Replace the house rules with a TOML file of differences from the defaults."""
    try:
        differences = tomllib.loads(args.toml.removeprefix("\N{BYTE ORDER MARK}"))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise Refusal("rules.not_toml", file=args.file, problem=str(error)) from None
    with refusing_mistakes("rules.mistaken", file=args.file):
        ruleset_with(differences, turn.venue.options.limits)
    turn.put(HouseRules(differences=differences))
    turn.tell(Report(text=text("rules.loaded")))


@campaign_entry("rules", with_any=(HouseRules,))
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
    return {"sites": sites, "weather": rests.camping.weather, "skills": state.rules.skills}
