"""Moving the game clock, and following the world's."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from companion.campaign.engine import outbox, schedule
from companion.campaign.engine.commands import Result, command, gm_only
from companion.campaign.engine.signals import calendar_shifted
from companion.campaign.engine.state import State
from companion.campaign.engine.turn import Turn
from companion.campaign.engine.users import User
from companion.campaign.engine.views import Entry, campaign_entry
from companion.rules.clock import Calendar, Clock, TimeChange
from companion.rules.fields import YEAR, Moment, Seconds
from companion.rules.record import Record, Singleton
from companion.rules.refusal import Refusal
from companion.rules.report import Report
from companion.rules.text import length, moment, text


class WorldTime(Singleton):
    """What Foundry has said of its time, beyond what the clock follows by itself."""

    stored_as = "world_time"
    undoable = False

    calendar: Calendar = Calendar()
    jump_to: Seconds | None = None
    """Where the world's time has jumped to, while that waits for the GM."""


class Advance(Record):
    seconds: Annotated[int, Field(ge=0)]


@command("clock.advance", allow=gm_only)
def advance(turn: Turn, args: Advance) -> Result:
    """Let time pass, and resolve whatever falls due."""
    _require_within_limit(turn, args.seconds)
    end = turn.now + args.seconds
    return pass_time(turn, lambda: end)


def pass_time(turn: Turn, until: Callable[[], int]) -> Result:
    """Advance the clock at the GM's word. The report of it comes before those of what it caused."""
    if turn.one(WorldTime).jump_to is not None:
        raise Refusal("clock.jump_waiting")
    previous = turn.now
    schedule.advance(turn, until)
    passed = text("clock.advanced", length=length(turn.now - previous), now=moment(turn.now))
    turn.reports.insert(0, Report(text=passed))
    return {"now": turn.now}


class Observe(Record):
    time: Moment
    calendar: Calendar | None = None


@command("clock.observe", allow=gm_only)
def observe(turn: Turn, args: Observe) -> Result:
    """Follow the world's time. A large jump waits for the GM; a set-back undoes nothing."""
    world = turn.one(WorldTime)
    if args.calendar and args.calendar != world.calendar:
        turn.put(world := world.but(calendar=args.calendar))
        calendar_shifted.send(turn, 0)  # the same moment may now have another date
    # While a change of ours is on its way, the world's time is old news.
    if not any(isinstance(each.change, TimeChange) for each in turn.all(outbox.Effect).values()):
        most = turn.rules.clock.confirm_jump_days * world.calendar.day_seconds
        jumped = abs(args.time - turn.now) > most
        world = world.but(jump_to=args.time if jumped else None)
        if not jumped:
            _follow(turn, args.time)
    if world != turn.one(WorldTime):
        turn.put(world)
    return {"now": turn.now}


class SettleJump(Record):
    elapse: bool


@command("clock.settle_jump", allow=gm_only)
def settle_jump(turn: Turn, args: SettleJump) -> Result:
    """Say whether a large jump was time passing, or only a change of date."""
    world = turn.one(WorldTime)
    if world.jump_to is None:
        raise Refusal("clock.no_jump")
    turn.put(world.but(jump_to=None))
    turn.tell(Report(text=text("clock.set", now=moment(world.jump_to))))
    if args.elapse:
        _require_within_limit(turn, world.jump_to - turn.now)
        _follow(turn, world.jump_to)
    else:
        outbox.witness(turn, TimeChange(previous=turn.now, to=world.jump_to))
        adopt(turn, world.jump_to)
    return {"now": turn.now}


def adopt(turn: Turn, time: int) -> None:
    """Take the world's time as our own, with nothing elapsing."""
    clock = turn.one(Clock)
    if shift := time - clock.now:
        turn.put(clock.but(now=time, reached=clock.reached + shift))
        calendar_shifted.send(turn, shift)


def _follow(turn: Turn, time: Seconds) -> None:
    if time > turn.now:
        schedule.advance(turn, lambda: time, world_is_there=True)
    elif time < turn.now:
        outbox.witness(turn, TimeChange(previous=turn.now, to=time))
        turn.put(turn.one(Clock).at(time))


def _require_within_limit(turn: Turn, seconds: int) -> None:
    if seconds > (years := turn.venue.options.limits.advance_years) * YEAR:
        raise Refusal("clock.too_far", years=years)


@campaign_entry("clock")
def view(state: State, user: User, key: str) -> Entry:
    world = state.one(WorldTime)
    jump = None
    if user.is_gm and world.jump_to is not None:
        jump = {"to": world.jump_to, "seconds": world.jump_to - state.now}
    return {"now": state.now, **world.calendar.model_dump(exclude={"years"}), "jump": jump}
