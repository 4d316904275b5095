"""The tools of a hacker or a mechanic."""

from collections.abc import Sequence

from companion.rules.checks import tool_name
from companion.rules.refusal import Refusal
from companion.rules.sheet import Sheet
from companion.rules.vehicles.settings import RepairRules
from companion.rules.vehicles.vehicle import Vehicle


def best_tool(sheet: Sheet, tools: Sequence[str], lacking: str) -> str:
    """Of tools that count as the same, the one best known. Refuse with `lacking` if none is."""
    best = max(tools, key=lambda tool: sheet.tools.get(tool, 0))
    if sheet.tools.get(best, 0) < 1:
        # One tool can have a key for each game system, in the singular and the plural.
        named = [tool_name(tool) for tool in tools if f"{tool}s" not in tools]
        raise Refusal(lacking, name=sheet.name, tools=named)
    return best


def toolkit(sheet: Sheet, vehicle: Vehicle, rules: RepairRules) -> str:
    """A mechanic needs both the proficiency and the kit, their own or the vehicle's."""
    tool = best_tool(sheet, rules.tools, "vehicle.no_mechanic")
    if not vehicle.toolkit_aboard and set(rules.tools).isdisjoint(sheet.kits):
        raise Refusal("vehicle.no_toolkit", name=sheet.name)
    return tool
