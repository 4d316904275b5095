"""The end of a short rest: hit dice, pools, and at sea a share of what needs a long rest."""

from collections.abc import Mapping
from math import floor

from companion.rules import formula
from companion.rules.abilities import ability_modifier
from companion.rules.dice import Dice, Roll
from companion.rules.recharging import Recharged, Return, own_return, recharge
from companion.rules.refusal import Refusal
from companion.rules.rests.camping import is_ruined
from companion.rules.rests.features.benefits import hit_die_multiplier, restored
from companion.rules.rests.features.finding import held_by
from companion.rules.rests.hit_dice import by_size
from companion.rules.rests.rest import Rest, Rester, SpentDie
from companion.rules.sheet import HitDice, Pool, Sheet
from companion.rules.text import text


def hit_die_to_spend(rest: Rest, sheet: Sheet, faces: int) -> HitDice:
    """Find an unspent die of this size, or refuse."""
    if is_ruined(rest.camp):
        raise Refusal("rest.camp_ruined")
    for dice in by_size(sheet):
        if dice.faces == faces and dice.value:
            return dice
    raise Refusal("rest.no_hit_die", name=sheet.name, faces=faces)


def roll_hit_die(rest: Rest, sheet: Sheet, faces: int, dice: Dice) -> tuple[SpentDie, Roll]:
    """It heals the roll plus Constitution, never below the game's least or above the maximum."""
    constitution = ability_modifier("con", sheet.score("con"))
    roll = formula.read(f"d{faces}").roll(text("rest.hit_die"), dice, constitution)
    times = hit_die_multiplier(sheet, rest.rules.features)
    healed = min(max(roll.total, sheet.hit_die_heals_at_least) * times, sheet.hp.missing)
    return SpentDie(faces=faces, natural=roll.dice[0].natural, healed=healed), roll


def returns(rest: Rest, sheet: Sheet) -> list[Return]:
    """What comes back without being chosen. A feature for once between long rests does not."""
    held = held_by(sheet, rest.rules.features)
    once = {each.uses.key for each in held if each.uses and each.rule.is_chosen}
    return [
        _return_of(pool, rest)
        for pool in sheet.pools
        if pool.recharge in ("short", "long") and not (is_ruined(rest.camp) and pool.kind == "item")
        if pool.key not in once or pool.recharge == "short" or pool.short_regain
    ]


def still_due(rest: Rest, rester: Rester, sheet: Sheet) -> list[Return]:
    """Nothing returns twice, though the player may still pick from the same pools."""
    return [Return(due.pool) if rester.recharged else due for due in returns(rest, sheet)]


def certain_returns(rest: Rest, rester: Rester, sheet: Sheet) -> dict[str, int]:
    """The least that each pool gains."""
    return {due.pool.key: max(0, due.certain) for due in still_due(rest, rester, sheet)}


def picks(rest: Rest, rester: Rester, sheet: Sheet) -> int:
    """How many further slots or charges the player shares out."""
    if not rest.place.half_recovery:
        return 0
    first_die = rester.spent[0].natural if rester.spent else 0
    slots = [pool.max for pool in sheet.pools if pool.kind == "slot" and pool.recharge == "long"]
    lost_to_rounding = _half(sum(slots), rest) - sum(_half(most, rest) for most in slots)
    return max(first_die, rest.rules.short.least_picks) + lost_to_rounding


def room(rest: Rest, sheet: Sheet, due: Return) -> int:
    """How many more of this pool may be picked, beyond what the rest and features give."""
    if not _is_halved(due.pool, rest):
        return 0
    held, ruined = held_by(sheet, rest.rules.features), is_ruined(rest.camp)
    gifts = (gift for each in held for gift in restored(each, sheet, ruined=ruined))
    given = sum(amount for pool, amount in gifts if pool.key == due.pool.key)
    return max(0, due.pool.missing - max(0, due.certain) - given)


def cost(rest: Rest, pool: Pool) -> int:
    by_level = rest.rules.short.slots_cost_their_level and pool.kind == "slot"
    return max(1, pool.level or 1) if by_level else 1


def recover(
    rest: Rest, rester: Rester, sheet: Sheet, chosen: Mapping[str, int], dice: Dice
) -> Recharged:
    """Everything that the pools regain, with the player's choices."""
    due = {each.pool.key: each for each in still_due(rest, rester, sheet)}
    chosen = {key: number for key, number in chosen.items() if number}
    _require_affordable(rest, sheet, due, chosen, picks(rest, rester, sheet))
    pools, rolls = recharge(due.values(), dice)
    for key, number in chosen.items():
        pools[key] = min(due[key].pool.missing, pools.get(key, 0) + number)
    return Recharged(pools, rolls)


def _half(most: int, rest: Rest) -> int:
    return floor(most * rest.rules.short.half_recovery_share)


def _is_halved(pool: Pool, rest: Rest) -> bool:
    """Magic items are not class pools, and neither are uses that a rest takes away."""
    return rest.place.half_recovery and pool.kind != "item" and not pool.dwindles


def _return_of(pool: Pool, rest: Rest) -> Return:
    halved = _is_halved(pool, rest)
    if pool.recharge == "long":
        return Return(pool, pool.short_regain, _half(pool.max, rest) if halved else 0)
    if halved and rest.rules.short.short_pools_follow_half_recovery:
        return Return(pool, at_least=_half(pool.max, rest))
    return own_return(pool)


def _require_affordable(
    rest: Rest, sheet: Sheet, due: Mapping[str, Return], chosen: Mapping[str, int], allowed: int
) -> None:
    if chosen and not rest.place.half_recovery:
        raise Refusal("rest.no_picks_here", site=rest.place.name)
    for key, number in chosen.items():
        if key not in due or not _is_halved(due[key].pool, rest):
            raise Refusal("rest.pool_not_pickable", pool=key)
        if number > (most := room(rest, sheet, due[key])):
            raise Refusal("rest.pool_overfull", pool=due[key].pool.title, room=most)
    spent = sum(number * cost(rest, due[key].pool) for key, number in chosen.items())
    if spent > allowed:
        raise Refusal("rest.too_many_picks", chosen=spent, allowed=allowed)
