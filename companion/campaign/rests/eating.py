"""Food in a long rest. Each day's meal is asked for as that day ends, or as the rest does."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import ceil

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.schedule import Due, falls_due_for
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party import meals
from companion.campaign.party.roster import Character, find_character, is_living
from companion.campaign.rests.party import party
from companion.rules import food
from companion.rules.fields import DAY
from companion.rules.food import LastMeal
from companion.rules.rests.rest import Rest, Rester, began_at, ends_at
from companion.rules.text import Text, text


@falls_due_for(Rest)
def days_ending(tx: Transaction, rest: Rest) -> Iterator[Due]:
    if not rest.counts_food:
        return
    resters = [each for each in party(tx, rest).values() if not each.ready]
    ends = {each.id: _day_starts_at(rest, each) + DAY for each in resters}
    if early := [each for each in resters if ends[each.id] < ends_at(rest, each)]:
        time = min(ends[each.id] for each in early)
        yield Due(time, partial(_serve, tx, rest, [r for r in early if ends[r.id] == time]))


def eat_last_meals(tx: Transaction, rest: Rest, resters: list[Rester]) -> list[Rester]:
    """Count each day that has begun and is not yet counted. Return the resters as they now are."""
    while rest.counts_food and (
        due := [r for r in resters if not r.days_counted or _day_starts_at(rest, r) < tx.now]
    ):
        _serve(tx, rest, due)
        resters = [tx.get(Rester, each.id) or each for each in resters]
    return resters


def eaten(rester: Rester) -> Iterator[Text]:
    if rester.from_pack:
        yield text("gain.supply_eaten", amount=rester.from_pack)
    if rester.from_hold:
        yield text("rest.ate_from_hold", amount=rester.from_hold)
    if rester.days_unfed:
        yield text("rest.unfed", days=rester.days_unfed)


def shortages(state: State, rest: Rest, newcomers: Iterable[Rester]) -> dict[str, Text]:
    """A warning for each who would go without on some day, once these are in the rest too."""
    if not rest.counts_food:
        return {}
    present = (each for each in party(state, rest).values() if each.rest == rest.id)
    due = {each.id: _meals_due(state, rest, each) for each in (*present, *newcomers)}
    eaters, warnings = [find_character(state, key) for key in due], {}
    for hold, mess in _by_hold(state, [each for each in eaters if _eats(state, each)]):
        mouths = [meals.mouth_of(state, each) for each in mess]
        fed = food.days_fed(hold.supply if hold else 0, mouths, [due[each.id] for each in mess])
        for eater, (pack, need), count in zip(mess, mouths, fed, strict=True):
            if count < due[eater.id]:
                held, needed = max(pack, count * need), due[eater.id] * need
                warnings[eater.id] = text("rest.hungry", name=eater.name, held=held, needed=needed)
    return warnings


def _meals_due(state: State, rest: Rest, rester: Rester) -> int:
    start = _day_starts_at(rest, rester)
    if meals.has_eaten(state, rester.id, start):
        start = meals.last_meal(state, rester.id, start).until
    return 0 if rester.ready else max(0, ceil((ends_at(rest, rester) - start) / DAY))


def _day_starts_at(rest: Rest, rester: Rester) -> int:
    return began_at(rest, rester) + rester.days_counted * DAY


def _serve(tx: Transaction, rest: Rest, resters: list[Rester]) -> None:
    tx.group = tx.group or rest.id
    tx.put(*(each.but(days_counted=each.days_counted + 1) for each in resters))
    sittings: dict[int, list[Character]] = {}
    for rester in resters:
        if _eats(tx, eater := find_character(tx, rester.id)):
            start = _day_starts_at(rest, rester)
            last = tx.get(LastMeal, eater.id)
            day = last.day_to_count(start, min(tx.now, start + DAY)) if last else start
            sittings.setdefault(day, []).append(eater)
    for day, eaters in sittings.items():
        for _, mess in _by_hold(tx, eaters):
            _eat_together(tx, mess, day)


def _eat_together(tx: Transaction, eaters: list[Character], day: int) -> None:
    hold = meals.hold_of(tx, eaters[0].id)
    meal = meals.eat(tx, eaters, day, hold.supply if hold else 0)
    if hold and meal.from_hold:
        meals.hold_drawn_on.send(tx, hold.vehicle, meal.from_hold)
    for key, (from_hold, from_pack, _) in meal.portions.items():
        if rester := tx.get(Rester, key):
            from_hold, from_pack = rester.from_hold + from_hold, rester.from_pack + from_pack
            unfed = rester.days_unfed + (key in meal.hungry)
            tx.put(rester.but(from_hold=from_hold, from_pack=from_pack, days_unfed=unfed))
    for key in meal.hungry:
        meals.go_hungry(tx, find_character(tx, key))


def _eats(state: State, character: Character) -> bool:
    """A voyage serves its own meals."""
    served = any(meals.served_elsewhere.answers(state, character.id))
    return is_living(state, character.id) and not (served or character.sheet.does_without_supply)


def _by_hold(
    state: State, eaters: list[Character]
) -> list[tuple[meals.Hold | None, list[Character]]]:
    messes: dict[meals.Hold | None, list[Character]] = {}
    for eater in eaters:
        messes.setdefault(meals.hold_of(state, eater.id), []).append(eater)
    return list(messes.items())
