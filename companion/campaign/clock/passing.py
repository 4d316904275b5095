"""Moving the game clock, and following the world's."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.clock.world_time import WorldTime, require_no_jump
from companion.campaign.engine.effects import outbox
from companion.campaign.engine.entities.state import Key
from companion.campaign.engine.events import schedule
from companion.campaign.engine.events.signals import calendar_shifted, outcomes_undone
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.viewing.names import discreetly
from companion.rules.clock import Calendar, Clock, TimeChange
from companion.rules.fields import YEAR, Moment, Seconds
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.text import Text, length, moment, text


class Advance(Record):
    seconds: Annotated[int, Field(ge=0)]


class TimeNow(TypedDict):
    now: Seconds


@command("clock.advance", allow=gm_only)
def advance(tx: Transaction, args: Advance) -> TimeNow:
    """Let time pass, and resolve whatever falls due."""
    _require_within_limit(tx, args.seconds)
    end = tx.now + args.seconds
    return pass_time(tx, lambda: end)


def pass_time(tx: Transaction, until: Callable[[], int], *, dice_for: Key | None = None) -> TimeNow:
    """Advance the clock at the GM's word. The report of it comes before those of what it caused."""
    require_no_jump(tx)
    previous = tx.now
    schedule.advance(tx, until, dice_for=dice_for)
    tx.reports.insert(0, Report(text=_passed(previous, tx.now)))
    return {"now": tx.now}


def _passed(previous: Seconds, now: Seconds) -> Text:
    return text("clock.advanced", length=length(now - previous), now=moment(now))


class Observe(Record):
    time: Moment
    calendar: Calendar | None = None


@command("clock.observe", allow=gm_only)
def observe(tx: Transaction, args: Observe) -> TimeNow:
    """Follow the world's time. A large jump waits for the GM; a set-back undoes nothing."""
    world = tx.one(WorldTime)
    if args.calendar and args.calendar != world.calendar:
        tx.put(world := world.but(calendar=args.calendar))
        calendar_shifted.send(tx, 0)  # the same moment may now have another date
    # While a change of ours is on its way, the world's time is old news.
    if not any(isinstance(each.change, TimeChange) for each in tx.all(outbox.Effect).values()):
        most = tx.rules.clock.confirm_jump_days * world.calendar.day_seconds
        jumped = abs(args.time - tx.now) > most
        world = world.but(jump_to=args.time if jumped else None)
        if not jumped:
            previous = tx.now
            _follow(tx, args.time)
            _head_with_time(tx, previous)
    if world != tx.one(WorldTime):
        tx.put(world)
    return {"now": tx.now}


def _head_with_time(tx: Transaction, previous: Seconds) -> None:
    """Undoing what Foundry's time brought about takes that time back, so its line says so."""
    if tx.reports and tx.now > previous:
        is_public = any(each.audience is None for each in discreetly(tx.reports))
        report = Report(text=_passed(previous, tx.now), audience=None if is_public else Audience())
        tx.reports.insert(0, report.log_only())


class SettleJump(Record):
    elapse: bool
    """False if the calendar changed, and no time passed."""


@command("clock.settle_jump", allow=gm_only)
def settle_jump(tx: Transaction, args: SettleJump) -> TimeNow:
    """Say whether a large jump was time passing, or only a change of date."""
    world = tx.one(WorldTime)
    if world.jump_to is None:
        raise Refusal("clock.no_jump")
    tx.put(world.but(jump_to=None))
    if args.elapse and world.jump_to > tx.now:
        tx.tell(Report(text=_passed(tx.now, world.jump_to)))
    else:
        key = "clock.set_on" if world.jump_to > tx.now else "clock.set_back"
        to = text("clock.set", now=moment(world.jump_to))
        tx.tell(Report(text=text(key, to=to, length=length(abs(world.jump_to - tx.now)))))
    if args.elapse:
        _require_within_limit(tx, world.jump_to - tx.now)
        _follow(tx, world.jump_to)
    else:
        outbox.witness(tx, TimeChange(previous=tx.now, to=world.jump_to))
        adopt(tx, world.jump_to)
    return {"now": tx.now}


@outcomes_undone.connect
def _refuse_losing_a_jump(tx: Transaction) -> None:
    if tx.now != tx.committed.now:
        require_no_jump(tx)


def adopt(tx: Transaction, time: int) -> None:
    """Take the world's time as our own, with nothing elapsing."""
    clock = tx.one(Clock)
    if shift := time - clock.now:
        tx.put(clock.but(now=time, reached=clock.reached + shift))
        calendar_shifted.send(tx, shift)


def _follow(tx: Transaction, time: Seconds) -> None:
    if time > tx.now:
        schedule.advance(tx, lambda: time, world_is_there=True)
    elif time < tx.now:
        outbox.witness(tx, TimeChange(previous=tx.now, to=time))
        tx.put(tx.one(Clock).at(time))


def _require_within_limit(tx: Transaction, seconds: int) -> None:
    if seconds > (years := tx.context.options.limits.advance_years) * YEAR:
        raise Refusal("clock.too_far", years=years)
