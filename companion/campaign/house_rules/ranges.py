"""No weapon of the catalogue may come to have a long range that is shorter than its range."""

from companion.campaign.house_rules.mistakes import Mistake
from companion.rules.refusal import why_not
from companion.rules.ruleset import Ruleset
from companion.rules.text import text
from companion.rules.vehicles.design import require_ranges_in_order


def new_ranges_out_of_order(before: Ruleset, after: Ruleset) -> list[Mistake]:
    """A weapon that was so before is left alone, so that it holds up no other change."""
    return [
        Mistake(
            path=("catalogue", "weapons", key, "long_range"),
            problem=text("rules.must.reach", least=weapon.range),
        )
        for key, weapon in after.catalogue.weapons.items()
        if weapon != before.catalogue.weapons.get(key) and why_not(require_ranges_in_order, weapon)
    ]
