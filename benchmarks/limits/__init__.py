"""Scripts that send every command at its limits. Each begins in a new campaign.

A script takes a `size`. At 100 it reaches the limits, and at 10 it sends a tenth as much. Here a
refusal is sent back to the script as an empty result.
"""

from collections.abc import Callable

from benchmarks.limits import characters, newcomers, ships, table, vehicles, voyages
from benchmarks.script import Script

SCRIPTS: list[Callable[[int], Script]] = [
    *(table.sheets, table.foundry, table.history, table.house_rules, table.access),
    *(characters.skills, characters.languages, characters.studying, characters.rests),
    *(characters.organizations, vehicles.fleet, vehicles.catalogue, vehicles.driving),
    *(voyages.long_voyage, voyages.large_company, vehicles.ports, ships.warship),
    newcomers.arrival,
]
