"""The world's calendar, and the time as users see it."""

from typing_extensions import TypedDict

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import campaign_entry
from companion.rules.clock import Calendar
from companion.rules.fields import Seconds
from companion.rules.record import Singleton
from companion.rules.refusal import Refusal
from companion.rules.years import LeapYears, Month


class WorldTime(Singleton):
    """What Foundry has said of its time, beyond what the clock follows by itself."""

    stored_as = "world_time"
    undoable = False

    calendar: Calendar = Calendar()
    jump_to: Seconds | None = None
    """Where the world's time has jumped to, while that waits for the GM."""


def require_no_jump(state: State) -> None:
    """Until the GM has answered, nobody knows what the time is."""
    if state.one(WorldTime).jump_to is not None:
        raise Refusal("clock.jump_waiting")


class TimeJump(TypedDict):
    to: Seconds
    seconds: int


class GameClock(TypedDict):
    now: Seconds
    day_seconds: int
    midnight: Seconds
    """Any one moment at which a day begins."""
    jump: TimeJump | None
    """A large jump of the world's time that waits for the GM, who alone is told of it."""


@campaign_entry("clock")
def view(state: State, user: User, key: str) -> GameClock:
    """Everyone sees it."""
    world = state.one(WorldTime)
    jump: TimeJump | None = None
    if user.is_gm and world.jump_to is not None:
        jump = {"to": world.jump_to, "seconds": world.jump_to - state.now}
    return {
        "now": state.now,
        "day_seconds": world.calendar.day_seconds,
        "midnight": world.calendar.midnight,
        "jump": jump,
    }


class WorldYears(TypedDict):
    months: tuple[Month, ...]
    leap: LeapYears | None
    zero: int
    """What the world calls the year in which its time begins."""


@campaign_entry("years")
def years(state: State, user: User, key: str) -> WorldYears:
    """The months and leap years of the world's calendar. Everyone sees them."""
    known = state.one(WorldTime).calendar.years
    return {"months": known.months, "leap": known.leap, "zero": known.zero}
