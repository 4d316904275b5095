"""Uses that return at dawn or at dusk: once for each that passes, resting or not."""

from collections.abc import Iterator
from functools import partial

from companion.campaign.clock import WorldTime
from companion.campaign.engine import outbox
from companion.campaign.engine.schedule import Due, Priority, falls_due
from companion.campaign.engine.turn import Turn
from companion.campaign.gains import gains_report
from companion.campaign.roster import Character
from companion.rules.clock import Clock
from companion.rules.recharging import daily_returns, is_awaited, recharge
from companion.rules.sheet_change import SheetChange
from companion.rules.text import text


@falls_due
def dawn_and_dusk(turn: Turn) -> Iterator[Due]:
    rules, calendar = turn.rules.clock, turn.one(WorldTime).calendar
    for event, hour in (("dawn", rules.dawn_hour), ("dusk", rules.dusk_hour)):
        # Due first, since a dawn that the clock has reached counts as past.
        time = calendar.next(hour, after=turn.one(Clock).reached)
        wanted = partial(_anyone_awaits, turn, event)
        yield Due(time, partial(_recharge, turn, event), Priority.FIRST, wanted)


def _anyone_awaits(turn: Turn, event: str) -> bool:
    return is_awaited(event, (each.sheet for each in turn.all(Character).values()))


def _recharge(turn: Turn, event: str) -> None:
    for key, character in sorted(turn.all(Character).items()):
        if not (returns := daily_returns(character.sheet, event)):
            continue
        pools, rolls = recharge(returns, turn.dice)
        if pools:
            change = SheetChange(character=key, pools=pools)
            headline = text(f"daily.{event}", name=character.name)
            turn.tell(gains_report(headline, character, change, rolls))
            outbox.emit(turn, change)
