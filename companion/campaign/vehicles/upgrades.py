"""Opening house rules that were written before the catalogue had its ships."""

from companion.campaign.engine.entities.house_rules import HouseRules
from companion.campaign.engine.entities.upgrades import Fields, upgrades

_ADDED = {
    "vehicles": {"airship", "galley", "keelboat", "longship", "rowboat", "warship"},
    "weapons": {"swivel_gun", "cannon", "long_gun"},
}
_WHOLE_ENTRY = {
    "vehicles": {
        *("name", "source", "size", "terrain", "ac", "hp", "speed", "crew"),
        *("military", "technological", "properties", "capacity", "weapons", "notes"),
    },
    "weapons": {
        *("name", "damage", "damage_type", "range", "shots", "ammunition"),
        *("breaker", "armor_piercing"),
    },
}
"""A GM's own entry is stored with all these. A change to one of ours has only those that differ."""


@upgrades(HouseRules)
def _keep_own_entries_apart(rules: Fields) -> Fields:
    """Under a key that is now ours, a GM's entry would be laid over ours and take its figures."""
    catalogue = rules.get("differences", {}).get("catalogue", {})
    for table, added in _ADDED.items():
        entries = catalogue.get(table, {})
        for key in sorted(added.intersection(entries)):
            if entries[key] and _WHOLE_ENTRY[table] <= entries[key].keys():
                free = f"own_{key}"
                while free in entries:
                    free = f"own_{free}"
                entries[free] = entries.pop(key)
    return rules
