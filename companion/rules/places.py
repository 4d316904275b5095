"""A place that the GM has saved, such as an inn or a port."""

from companion.rules.fields import Key, Name
from companion.rules.money import GoldPrice
from companion.rules.record import Entity, Record
from companion.rules.rests.inns import Benefit


class Amenities(Record):
    name: Name
    site: Key
    benefit: Benefit | None = None
    night_gold: GoldPrice = 0
    """For one guest."""
    supply_gold: GoldPrice | None = None
    """For one Supply. By default, the ruleset's price."""
    shipyard: bool = False


class Place(Entity):
    stored_as = "place"

    amenities: Amenities
