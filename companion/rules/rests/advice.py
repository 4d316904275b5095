"""Sensible choices at the end of a short rest, for a player who is away or in a hurry."""

from companion.rules.abilities import ability_modifier
from companion.rules.rests import short_rest
from companion.rules.rests.camping import is_ruined
from companion.rules.rests.hit_dice import by_size
from companion.rules.rests.rest import Rest, Rester
from companion.rules.sheet import Sheet


def next_hit_die(rest: Rest, sheet: Sheet) -> int | None:
    """The faces of the largest die whose average roll heals, and would not be wasted."""
    if is_ruined(rest.camp):
        return None
    constitution = ability_modifier("con", sheet.score("con")).value
    for dice in by_size(sheet):
        if dice.value and 0 < (dice.faces + 1) / 2 + constitution <= sheet.hp.missing:
            return dice.faces
    return None


def picks(rest: Rest, rester: Rester, sheet: Sheet) -> dict[str, int]:
    """The highest slots first, and then the scarcest charges."""
    left = short_rest.picks(rest, rester, sheet)
    if not left:
        return {}
    chosen = {}
    for due in sorted(
        short_rest.returns(rest, sheet), key=lambda due: (-(due.pool.level or 0), due.pool.max)
    ):
        cost = short_rest.cost(rest, due.pool)
        if number := min(short_rest.room(rest, due), left // cost):
            chosen[due.pool.key] = number
            left -= number * cost
    return chosen
