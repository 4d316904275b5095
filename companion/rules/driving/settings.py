"""The ruleset's figures for driving."""

from typing import Annotated

from pydantic import Field

from companion.rules.fields import Amount
from companion.rules.record import Record
from companion.rules.vehicles.settings import Share

Degrees = Annotated[int, Field(ge=0, le=360)]
Multiple = Annotated[float, Field(ge=1, le=100)]


class ManeuverRules(Record):
    turn_degrees: Degrees
    hex_turn_degrees: Degrees
    sharp_turn_degrees: Degrees
    standing_turn_degrees: Degrees
    straight_degrees: Degrees
    dash_share: Multiple
    braking_share: Share
    difficult_terrain_cost: Multiple
    coasting_count: Amount
    ramming: bool
    missed_ram_share: Share
