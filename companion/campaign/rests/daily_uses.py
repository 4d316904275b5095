"""Uses that return at dawn or at dusk: once for each that passes, resting or not."""

from collections.abc import Iterator
from functools import partial

from companion.campaign.clock.world_time import WorldTime
from companion.campaign.engine.effects import outbox
from companion.campaign.engine.events.schedule import Due, Priority, falls_due
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.gains import gains_report
from companion.campaign.party.roster import Character
from companion.campaign.rests.party import dice_of
from companion.rules.clock import Clock
from companion.rules.recharging import daily_returns, is_awaited, recharge
from companion.rules.sheet import TimeOfDay
from companion.rules.sheet_change import SheetChange
from companion.rules.text import text


@falls_due
def dawn_and_dusk(tx: Transaction) -> Iterator[Due]:
    rules, calendar = tx.rules.clock, tx.one(WorldTime).calendar
    hours: dict[TimeOfDay, float] = {"dawn": rules.dawn_hour, "dusk": rules.dusk_hour}
    for event, hour in hours.items():
        time = calendar.next(hour, after=tx.one(Clock).reached)
        wanted = partial(_anyone_awaits, tx, event)
        yield Due(time, partial(_recharge, tx, event), Priority.ON_THE_HOUR, wanted)


def _anyone_awaits(tx: Transaction, event: TimeOfDay) -> bool:
    return any(is_awaited(event, each.sheet) for each in tx.all(Character).values())


def _recharge(tx: Transaction, event: TimeOfDay) -> None:
    for key, character in sorted(tx.all(Character).items()):
        if not is_awaited(event, character.sheet):
            continue
        pools, rolls = recharge(daily_returns(character.sheet, event), dice_of(tx, key))
        change = SheetChange(character=key, pools=pools, periods={event: 1})
        if pools:
            headline = text(f"daily.{event}", name=character.name)
            tx.tell(gains_report(headline, character, change, rolls))
        outbox.emit(tx, change)
