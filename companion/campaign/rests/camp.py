"""Making camp in poor weather: all at once, or each player rolling their own check."""

from collections.abc import Collection

from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import d20_test
from companion.campaign.checks.rolling import shown_openly
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE
from companion.campaign.party.roster import find_character, is_conscious, is_living, knows_of
from companion.campaign.rests.party import (
    ForSome,
    audience_of,
    chosen_among,
    dice_of,
    join_rest,
    name_of,
    names,
    owner_of_each,
    rest_check,
)
from companion.rules.abilities import ability_name
from companion.rules.checks import ability_of
from companion.rules.d20 import D20Test
from companion.rules.refusal import Refusal
from companion.rules.report import Report
from companion.rules.rests import camping
from companion.rules.rests.camping import CampChecks
from companion.rules.rests.rest import Rest
from companion.rules.text import Text, text


class CampChance(TypedDict):
    text: Text
    chance: float


class CampOdds(TypedDict):
    skill: Text | str
    dc: int
    odds: list[CampChance]


def camp_odds(state: State, rest: Rest, weather: str) -> CampOdds:
    rules = rest.rules.camping
    totals = [_camp_test(state, rest, key).odds() for key in _campers(state, rest)]
    skill = state.rules.skills.get(rules.skill)
    return {
        "skill": skill.name if skill else ability_name("wis"),
        "dc": rules.weather[weather].dc,
        "odds": [
            {"text": camping.describe(quality, rules), "chance": float(chance)}
            for quality, chance in camping.chances(weather, totals, rules).items()
        ],
    }


def make_camp(tx: Transaction, rest: Rest, weather: str, *, players_roll: bool) -> Rest:
    """Ask all who are conscious for their check, and roll them all unless the players will."""
    asked = _campers(tx, rest)
    rest = rest.but(camp=None, camp_checks=CampChecks(weather=weather, asked=asked))
    unseen = [key for key in asked if not knows_of(tx, ANYONE, key)]
    if not players_roll or len(unseen) == len(asked):
        return roll_for_camp(tx, rest, asked)
    name = rest.rules.camping.weather[weather].name
    tx.tell(Report(text=text("camp.asked", weather=name, names=names(tx, asked))))
    return roll_for_camp(tx, rest, unseen)  # or the players would be kept waiting for nobody


@command("rest.camp_check", allow=owner_of_each)
def camp_check(tx: Transaction, args: ForSome) -> None:
    """Roll to make camp, by default for all who have yet to and whom the sender may act for."""
    rest = join_rest(tx, args.rest)
    if not rest.yet_to_camp:
        raise Refusal("rest.camp_made")
    chosen = chosen_among(tx, rest.yet_to_camp, args)
    for key in chosen:
        if key not in rest.yet_to_camp:
            raise Refusal("check.not_asked", name=name_of(tx, key))
    roll_for_camp(tx, rest, chosen)


def roll_for_camp(tx: Transaction, rest: Rest, characters: Collection[str]) -> Rest:
    """Roll for those of these who have yet to. The last decides.

    Anyone who has died or dropped since they were asked adds nothing.
    """
    if (checks := rest.camp_checks) is None:
        return rest
    due = [key for key in characters if key in rest.yet_to_camp]
    rollers = [key for key in due if is_conscious(tx, key)]
    for key in due:
        if key not in rollers and is_living(tx, key):
            down = find_character(tx, key)
            excuse = text("rest.no_camp_check", name=down.name)
            tx.tell(Report(text=excuse, character=key, audience=down.audience))
    rolls = tuple(_camp_test(tx, rest, key).roll(dice_of(tx, key)) for key in rollers)
    ability = ability_of(rest_check(tx, rest.rules.camping.skill), tx.rules)
    rolls = tuple(shown_openly(roll, ability) for roll in rolls)
    rolled = {key: roll.total for key, roll in zip(rollers, rolls, strict=True)}
    totals = checks.totals | {key: rolled.get(key, 0) for key in due}
    rest = rest.but(camp_checks=checks.but(totals=totals))
    if not rest.yet_to_camp:
        rules = rest.rules.camping
        camp = camping.make_camp(checks.weather, list(totals.values()), rules)
        rest = rest.but(camp=camp, camp_checks=None)
        weather = rules.weather[camp.weather].name
        said = text("camp.made", weather=weather, total=camp.total, dc=camp.dc)
        details, audience = (camping.describe(camp.quality, rules),), audience_of(tx, rest.members)
        tx.tell(Report(text=said, details=details, rolls=rolls, audience=audience))
    elif rolls:
        tx.tell(Report(text=text("camp.worked", names=names(tx, rollers)), rolls=rolls))
    tx.put(rest)
    return rest


def _campers(state: State, rest: Rest) -> tuple[str, ...]:
    return tuple(key for key in rest.members if is_conscious(state, key))


def _camp_test(state: State, rest: Rest, character: str) -> D20Test:
    """Making camp is work done before resting, so it takes no penalty."""
    test = d20_test(state, character, rest_check(state, rest.rules.camping.skill), penalized=False)
    return test.but(label=text("check.by", name=name_of(state, character), check=test.label))
