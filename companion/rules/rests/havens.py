"""Level Up's havens and Supply, and what a long rest does to exhaustion, fatigue and strife."""

from math import ceil

from companion.rules.fields import DAY
from companion.rules.rests.camping import is_ruined
from companion.rules.rests.rest import Rest
from companion.rules.sheet import LOOSE_SUPPLY, Sheet
from companion.rules.sheet_change import SheetChange


def supply_needed(rest: Rest, sheet: Sheet, rested: int) -> int:
    """Supply for each day begun in `rested` seconds, if the GM has it counted."""
    if not (rest.consumes_supply and sheet.supply and rest.kind == "long"):
        return 0
    return max(1, ceil(rested / DAY)) * rest.rules.long.supply_per_day * sheet.appetite


def strain(rest: Rest, character: str, sheet: Sheet, rested: int) -> SheetChange:
    """What is eaten, and the levels that ease. Going hungry eases none, and adds fatigue."""
    rules, needed = rest.rules.long, supply_needed(rest, sheet, rested)
    if needed > sheet.supply_held:
        tracks = {"fatigue": rules.fatigue_when_hungry}
    elif is_ruined(rest.camp):
        tracks = {}
    else:
        tracks = {key: -_eased(rest, sheet, level) for key, level in sheet.tracks.items()}
    tracks |= {key: -sheet.tracks.get(key, 0) for key in rules.tracks_cleared}
    return SheetChange(
        character=character,
        supply=_eaten(sheet, needed),
        tracks={key: levels for key, levels in tracks.items() if levels},
    )


def _eased(rest: Rest, sheet: Sheet, level: int) -> int:
    rules = rest.rules.long
    too_deep = sheet.supply and not rest.in_haven and level > rules.eased_outside_haven_up_to
    return 0 if too_deep else min(level, rules.tracks_eased)


def _eaten(sheet: Sheet, needed: int) -> dict[str, int]:
    eaten = {}
    for key in sorted(sheet.supply, key=lambda store: store != LOOSE_SUPPLY):
        if taken := min(needed, sheet.supply[key]):
            eaten[key] = -taken
            needed -= taken
    return eaten
