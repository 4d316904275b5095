"""Eating and going hungry. A day's meal counts once, whatever asks for it."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.hooks import Hook
from companion.campaign.engine.events.signals import Signal, calendar_shifted, character_removed
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import Character
from companion.rules import food
from companion.rules.fields import DAY, Seconds
from companion.rules.food import LastMeal, Mouth, Portion
from companion.rules.report import Audience, Report
from companion.rules.sheet_change import SheetChange
from companion.rules.text import text


class Meal(NamedTuple):
    from_hold: int
    from_packs: int
    hungry: tuple[str, ...]
    portions: dict[str, Portion]


class Hold(NamedTuple):
    vehicle: str
    supply: int


holds: Hook[[str], Hold] = Hook()
"""The hold of the vehicle that a character is aboard."""

hold_drawn_on: Signal[[Transaction, str, int]] = Signal()
"""So much Supply has been eaten from this vehicle's hold."""

served_elsewhere: Hook[[str], bool] = Hook()
"""Whether a character's meals are being counted already, so that a rest need not ask for them."""


def hold_of(state: State, character: str) -> Hold | None:
    return next(iter(holds.answers(state, character)), None)


def last_meal(state: State, eater: str, time: int) -> LastMeal:
    return state.get(LastMeal, eater) or LastMeal(id=eater, until=Seconds(time))


def has_eaten(state: State, eater: str, time: int) -> bool:
    """Whether their food is already counted for a day that begins at `time`."""
    last = state.get(LastMeal, eater)
    return last is not None and time < last.until and not last.unfed


def daily_ration(state: State) -> int:
    return state.rules.rests.long.supply_per_day


def mouth_of(state: State, character: Character) -> Mouth:
    sheet = character.sheet
    return Mouth(pack=sheet.supply_held, need=daily_ration(state) * sheet.appetite)


def eat(tx: Transaction, characters: Iterable[Character], time: int, hold: int) -> Meal:
    """Feed those who have not eaten for the day from `time`: from `hold`, and then from packs.

    The caller takes `from_hold` out of the hold, and calls `go_hungry` when the day ends.
    """
    eaters = [each for each in characters if not has_eaten(tx, each.id, time)]
    portions = food.share_out(hold, [mouth_of(tx, each) for each in eaters])
    longest = max((each.from_day for each in tx.rules.food.hunger.values()), default=1)
    hungry = []
    for eater, portion in zip(eaters, portions, strict=True):
        last = last_meal(tx, eater.id, time)
        if portion.from_pack:
            eaten = food.taken_from_pack(eater.sheet, portion.from_pack)
            outbox.emit(tx, SheetChange(character=eater.id, supply=eaten))
        if portion.enough or time >= last.until:  # a day without food counts once too
            tx.put(last.next_day(time, int(not portion.enough), longest))
            hungry += [] if portion.enough else [eater.id]
    return Meal(
        from_hold=sum(each.from_hold for each in portions),
        from_packs=sum(each.from_pack for each in portions),
        hungry=tuple(hungry),
        portions={eater.id: each for eater, each in zip(eaters, portions, strict=True)},
    )


def days_hungry(state: State, character: str) -> int:
    """How many days they have gone without food, as far as hunger counts them."""
    last = state.get(LastMeal, character)
    if last is None:
        return 0
    # A voyage serves each day's meal a little after that day begins.
    waiting = last.unfed and any(served_elsewhere.answers(state, character))
    return len(last.hungry_at(state.now - DAY if waiting else state.now))


def is_starving(state: State, character: Character) -> bool:
    """Whether they have gone without food for long enough that it tells."""
    rules = state.rules.food
    track = food.hunger_track(character.sheet, rules)
    return track is not None and days_hungry(state, character.id) >= rules.hunger[track].from_day


def go_hungry(tx: Transaction, character: Character) -> None:
    """End a day without food. The level that kills is left to the GM."""
    sheet, rules = character.sheet, tx.rules.food
    track = food.hunger_track(sheet, rules)
    levels = tx.rules.rests.long.fatigue_when_hungry if track == "fatigue" else 1
    if track is None or not (levels and is_starving(tx, character)):
        return
    level = sheet.tracks[track] + levels
    if level < rules.hunger[track].kills_at:
        outbox.emit(tx, SheetChange(character=character.id, tracks={track: levels}))
        said = text("hunger.level", name=character.name, track=track, level=level)
        tx.tell(Report(text=said, character=character.id, audience=character.audience))
    else:
        said = text("hunger.would_kill", name=character.name, track=track)
        warning = Report(text=said, character=character.id, audience=Audience(notify="all"))
        if not any(each.character == character.id and each.text == said for each in tx.reports):
            tx.tell(warning)


@character_removed.connect
def _forget(tx: Transaction, character: str) -> None:
    tx.remove(LastMeal, character)


@calendar_shifted.connect
def _keep_pace(tx: Transaction, shift: int) -> None:
    tx.put(*[last.but(until=last.until + shift) for last in tx.all(LastMeal).values()])
