"""Arcane Recovery and its like: slots or charges that a player chooses in a short rest."""

from collections.abc import Mapping
from math import ceil, floor
from typing import NamedTuple

from companion.rules.abilities import ability_modifier
from companion.rules.record import Entity
from companion.rules.refusal import Refusal
from companion.rules.rests.features.finding import Held, pool_called
from companion.rules.rests.features.settings import ChargeRecovery
from companion.rules.rests.hit_dice import smallest_first
from companion.rules.sheet import Pool, Sheet
from companion.rules.sheet_change import SheetChange


class FeaturesUsed(Entity):
    """Those used since a character's last long rest, of which the sheet keeps no count."""

    stored_as = "features_used"

    features: tuple[str, ...] = ()


class Option(NamedTuple):
    pool: Pool
    cost: int


class Offer(NamedTuple):
    """What a feature can recover just now. The costs of the choices may add up to `budget`."""

    held: Held
    budget: int
    options: list[Option]

    @property
    def charges_for_a_hit_die(self) -> int | None:
        charges = self.held.rule.charges
        return charges.for_hit_dice.charges if charges and charges.for_hit_dice else None


def offer(held: Held, sheet: Sheet, *, ruined: bool) -> Offer:
    budget, options = 0, []
    if slots := held.rule.slots:
        budget = ceil(held.level * slots.per_level)
        options = [
            Option(pool, pool.level)
            for pool in sheet.pools
            if pool.kind == "slot" and pool.level and pool.level <= slots.highest_slot
        ]
    elif charges := held.rule.charges:
        budget = charges.amount + floor(held.level * charges.per_level)
        budget += 0 if ruined else _bought_with_hit_dice(charges, sheet)
        pools = filter(None, (pool_called(sheet, called) for called in charges.pools))
        options = [Option(pool, 1) for pool in pools][:1]
    return Offer(held, budget, [o for o in options if o.pool.missing and o.cost <= budget])


def require_unused(held: Held, used: FeaturesUsed) -> None:
    if held.uses.value == 0 if held.uses else held.key in used.features:
        raise Refusal("rest.feature_used", feature=held.rule.name)


def use(offered: Offer, character: str, sheet: Sheet, chosen: Mapping[str, int]) -> SheetChange:
    """What the choices recover and what they use up, or a refusal."""
    held, options = offered.held, {option.pool.key: option for option in offered.options}
    chosen = {key: number for key, number in chosen.items() if number}
    if not chosen:
        raise Refusal("rest.feature_idle", feature=held.rule.name)
    for key, number in chosen.items():
        if key not in options:
            title = next((pool.title for pool in sheet.pools if pool.key == key), key)
            raise Refusal("rest.feature_cannot_recover", feature=held.rule.name, pool=title)
        if number > (pool := options[key].pool).missing:
            raise Refusal("rest.pool_overfull", pool=pool.title, room=pool.missing)
    spent = sum(number * options[key].cost for key, number in chosen.items())
    if spent > offered.budget:
        raise Refusal(
            "rest.feature_exceeded", feature=held.rule.name, chosen=spent, allowed=offered.budget
        )
    rate = offered.charges_for_a_hit_die
    price = SheetChange(
        character=character,
        pools={held.uses.key: 1} if held.uses else {},
        hit_dice=smallest_first(sheet, ceil(spent / rate)) if rate else {},
    )
    return SheetChange(character=character, pools=chosen).then(price.inverse())


def _bought_with_hit_dice(charges: ChargeRecovery, sheet: Sheet) -> int:
    if (trade := charges.for_hit_dice) is None:
        return 0
    most = ability_modifier(trade.ability, sheet.score(trade.ability)).value
    return trade.charges * max(0, min(most, sum(dice.value for dice in sheet.hit_dice)))
