"""Level Up's havens, and what a long rest does to exhaustion, fatigue and strife."""

from companion.rules.rests.camping import is_ruined
from companion.rules.rests.rest import Rest
from companion.rules.sheet import Sheet
from companion.rules.sheet_change import SheetChange


def strain(rest: Rest, character: str, sheet: Sheet, *, starving: bool) -> SheetChange:
    """The levels that ease. None do while hunger tells, or in a ruined camp."""
    tracks = {}
    if not (starving or is_ruined(rest.camp)):
        tracks = {key: -_eased(rest, sheet, level) for key, level in sheet.tracks.items()}
    tracks |= {key: -sheet.tracks.get(key, 0) for key in rest.rules.long.tracks_cleared}
    return SheetChange(
        character=character, tracks={key: levels for key, levels in tracks.items() if levels}
    )


def _eased(rest: Rest, sheet: Sheet, level: int) -> int:
    rules = rest.rules.long
    too_deep = sheet.needs_havens and not rest.in_haven and level > rules.eased_outside_haven_up_to
    return 0 if too_deep else min(level, rules.tracks_eased)
