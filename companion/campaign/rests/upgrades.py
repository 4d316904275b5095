"""Opening a rest that an earlier release began."""

from companion.campaign.engine.entities.house_rules import with_new_settings
from companion.campaign.engine.entities.upgrades import Fields, upgrades
from companion.rules.rests.rest import Duty, Rest


@upgrades(Rest)
def _add_new_settings(rest: Fields) -> Fields:
    """A rest keeps the rules that it began under, and takes the default of any added since."""
    return rest | {"rules": with_new_settings(rest.get("rules"), "rests")}


@upgrades(Rest)
def _key_attempts_by_duty(rest: Fields) -> Fields:
    if not isinstance(attempts := rest.get("attempts"), list):
        return rest
    return rest | {"attempts": {Duty(**each["duty"]).key: each["day"] for each in attempts}}
