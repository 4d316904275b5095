"""A place that the GM has saved, such as an inn or a port."""

from typing import Annotated

from pydantic import Field

from companion.rules.fields import Key, Name
from companion.rules.record import Entity, Record
from companion.rules.rests.inns import Benefit

Gold = Annotated[float, Field(ge=0, le=1e6)]


class Amenities(Record):
    name: Name
    site: Key
    benefit: Benefit | None = None
    night_gold: Gold = 0
    """For one guest."""
    supply_gold: Gold | None = None
    """For one Supply. By default, the ruleset's price."""
    shipyard: bool = False


class Place(Entity):
    stored_as = "place"

    amenities: Amenities
