"""What bears on a character's rolls just now, whether the service rolls them or Foundry does."""

from collections.abc import Iterable, Iterator

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.hooks import Hook
from companion.campaign.party.roster import find_character
from companion.rules.checks import Check, Roller, prepare
from companion.rules.d20 import D20Test
from companion.rules.dice import Modifier
from companion.rules.honor import Honor
from companion.rules.rests.inns import Boon
from companion.rules.skills import Experience
from companion.rules.text import text

penalties: Hook[[str], Modifier] = Hook()
"""What a character takes on every d20 test, and passes on to anyone whom they help."""


def roll_modifiers(
    state: State, character: str, *, penalized: bool = True
) -> Iterator[tuple[Modifier, str | None]]:
    """Each modifier, with the one skill that it applies to, or None for every d20 test."""
    if (boon := state.get(Boon, character)) and state.rules.subjects.rests:
        yield boon.modifier, boon.skill
    if penalized:
        yield from ((penalty, None) for penalty in penalties.answers(state, character))


def bearing_on(
    skill: str | None, modifiers: Iterable[tuple[Modifier, str | None]]
) -> tuple[Modifier, ...]:
    return tuple(modifier for modifier, only in modifiers if only in (None, skill))


def honor_of(state: State, character: str) -> Honor:
    return state.get(Honor, character) or Honor(id=character, score=state.rules.honor.starting)


def roller(state: State, character: str, circumstances: tuple[Modifier, ...] = ()) -> Roller:
    sheet = find_character(state, character).sheet
    honor, experience = state.get(Honor, character), state.get(Experience, character)
    score = honor.score if honor else state.rules.honor.starting
    return Roller(
        sheet=sheet,
        honor=score,
        earned_xp=experience.xp if experience else {},
        circumstances=circumstances,
    )


def d20_test(
    state: State, character: str, check: Check, *, penalized: bool = True, helper: str | None = None
) -> D20Test:
    """A check as this character would make it now. A resting `helper` brings their penalty."""
    modifiers = bearing_on(check.skill, roll_modifiers(state, character, penalized=penalized))
    if helper and penalized and not penalties.answers(state, character):
        modifiers += tuple(_helper_penalty(state, helper))
    return prepare(check, roller(state, character, modifiers), state.rules)


def _helper_penalty(state: State, helper: str) -> Iterator[Modifier]:
    for penalty in penalties.answers(state, helper):
        name = find_character(state, helper).name
        yield penalty.but(cause=text("cause.resting_helper", name=name))
