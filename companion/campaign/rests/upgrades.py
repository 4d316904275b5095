"""Opening a rest that an earlier release began."""

from companion.campaign.engine.entities.house_rules import with_new_settings
from companion.campaign.engine.entities.upgrades import Fields, upgrades
from companion.rules.rests.rest import Rest


@upgrades(Rest)
def _add_new_settings(rest: Fields) -> Fields:
    """A rest keeps the rules that it began under, and takes the default of any added since."""
    return rest | {"rules": with_new_settings(rest.get("rules"), "rests")}
