"""Sensible choices at the end of a short rest, for a player who is away or in a hurry."""

from collections.abc import Mapping

from companion.rules.abilities import ability_modifier
from companion.rules.rests import short_rest
from companion.rules.rests.camping import is_ruined
from companion.rules.rests.features.benefits import hit_die_multiplier
from companion.rules.rests.features.recoveries import Offer
from companion.rules.rests.hit_dice import by_size
from companion.rules.rests.rest import Rest, Rester
from companion.rules.sheet import Sheet


def next_hit_die(rest: Rest, sheet: Sheet) -> int | None:
    """The faces of the largest die whose average roll heals, and would not be wasted."""
    if is_ruined(rest.camp):
        return None
    constitution = ability_modifier("con", sheet.score("con")).value
    times = hit_die_multiplier(sheet, rest.rules.features)
    for dice in by_size(sheet):
        if dice.value and 0 < ((dice.faces + 1) / 2 + constitution) * times <= sheet.hp.missing:
            return dice.faces
    return None


def picks(rest: Rest, rester: Rester, sheet: Sheet) -> dict[str, int]:
    """The highest slots first, and then the scarcest charges."""
    left = short_rest.picks(rest, rester, sheet)
    if not left:
        return {}
    chosen = {}
    for due in sorted(
        short_rest.still_due(rest, rester, sheet),
        key=lambda due: (-(due.pool.level or 0), due.pool.max),
    ):
        cost = short_rest.cost(rest, due.pool)
        if number := min(short_rest.room(rest, sheet, due), left // cost):
            chosen[due.pool.key] = number
            left -= number * cost
    return chosen


def recovery(rest: Rest, rester: Rester, sheet: Sheet, offered: Offer) -> dict[str, int]:
    """With a feature, the highest slots first, leaving room for what the rest returns anyway."""
    chosen, left, returning = {}, offered.budget, short_rest.certain_returns(rest, rester, sheet)
    for pool, cost in sorted(offered.options, key=lambda option: -option.cost):
        if number := min(pool.missing - returning.get(pool.key, 0), left // cost):
            chosen[pool.key] = number
            left -= number * cost
    return chosen


def is_worth_using(offered: Offer, chosen: Mapping[str, int]) -> bool:
    """A feature is saved for later if it would recover under half of what it can, or cost dice."""
    spent = sum(chosen.get(pool.key, 0) * cost for pool, cost in offered.options)
    return spent > 0 and 2 * spent >= offered.budget and not offered.charges_for_a_hit_die
