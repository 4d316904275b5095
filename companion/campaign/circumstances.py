"""What bears on a character's rolls just now, whether the service rolls them or Foundry does."""

from collections.abc import Iterator

from companion.campaign.engine.state import State
from companion.campaign.rests.party import resting_penalty
from companion.campaign.roster import find_character
from companion.rules.checks import Check, Roller, prepare
from companion.rules.d20 import D20Test
from companion.rules.dice import Modifier
from companion.rules.rests.inns import Boon


def roll_modifiers(
    state: State, character: str, *, penalized: bool = True
) -> Iterator[tuple[Modifier, str | None]]:
    """Each modifier, with the one skill that it applies to, or None for every d20 test."""
    if boon := state.get(Boon, character):
        yield boon.modifier, boon.skill
    if penalized and (penalty := resting_penalty(state, character)):
        yield penalty, None


def roller(state: State, character: str, circumstances: tuple[Modifier, ...] = ()) -> Roller:
    sheet = find_character(state, character).sheet
    honor = sheet.abilities.get("hon", state.rules.honor.starting)
    return Roller(sheet, honor, earned_xp={}, circumstances=circumstances)


def d20_test(state: State, character: str, check: Check, *, penalized: bool = True) -> D20Test:
    """A check as this character would make it now."""
    modifiers = tuple(
        modifier
        for modifier, skill in roll_modifiers(state, character, penalized=penalized)
        if skill in (None, check.skill)
    )
    return prepare(check, roller(state, character, modifiers), state.rules)
