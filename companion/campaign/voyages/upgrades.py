"""Opening a voyage that was stored in an earlier shape."""

from companion.campaign.engine.entities.upgrades import Fields, upgrades
from companion.rules.voyages.voyage import Voyage


@upgrades(Voyage)
def _drop_the_time_last_played(voyage: Fields) -> Fields:
    """It gives no outcome's number, so `played_in` is known only from the next day on."""
    return {name: value for name, value in voyage.items() if name != "played_at"}
