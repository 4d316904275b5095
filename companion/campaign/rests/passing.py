"""Playing a rest out on the clock."""

from typing import Literal

from companion.campaign.clock import pass_time
from companion.campaign.engine.commands import Result, command, gm_only
from companion.campaign.engine.state import State
from companion.campaign.engine.turn import Turn
from companion.campaign.rests.party import ForRest, end_times, join_rest, party
from companion.rules.fields import DAY
from companion.rules.refusal import Refusal
from companion.rules.rests.rest import Rest


class Advance(ForRest):
    until: Literal["day", "end"]


@command("rest.advance", allow=gm_only)
def advance(turn: Turn, args: Advance) -> Result:
    """Let a day pass, or all of the rest. It stops at the end, however early tasks make that."""
    rest = join_rest(turn, args.rest)
    require_time_left(turn, rest)
    limit = turn.now + DAY if args.until == "day" else rest.full_ends_at
    return pass_time(
        turn, lambda: min(limit, max(end_times(turn, rest).values(), default=turn.now))
    )


def require_time_left(state: State, rest: Rest) -> None:
    if all(rester.ready for rester in party(state, rest).values()):
        raise Refusal("rest.time_is_up")
