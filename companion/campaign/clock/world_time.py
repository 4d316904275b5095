"""The world's calendar, and the time as users see it."""

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import Entry, campaign_entry
from companion.rules.clock import Calendar
from companion.rules.fields import Seconds
from companion.rules.record import Singleton


class WorldTime(Singleton):
    """What Foundry has said of its time, beyond what the clock follows by itself."""

    stored_as = "world_time"
    undoable = False

    calendar: Calendar = Calendar()
    jump_to: Seconds | None = None
    """Where the world's time has jumped to, while that waits for the GM."""


@campaign_entry("clock")
def view(state: State, user: User, key: str) -> Entry:
    world = state.one(WorldTime)
    jump = None
    if user.is_gm and world.jump_to is not None:
        jump = {"to": world.jump_to, "seconds": world.jump_to - state.now}
    return {"now": state.now, **world.calendar.model_dump(exclude={"years"}), "jump": jump}
