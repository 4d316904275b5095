"""What bears on a character's rolls just now, whether the service rolls them or Foundry does."""

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.hooks import Hook
from companion.campaign.engine.pipeline.users import ANYONE
from companion.campaign.engine.viewing.names import name_for
from companion.campaign.engine.viewing.views import derived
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


Circumstances = list[tuple[Modifier, str | None]]
"""Each modifier, with the one skill that it applies to, or None for every d20 test."""


@derived
def roll_modifiers(state: State, character: str) -> Circumstances:
    every_test = [(penalty, None) for penalty in penalties.answers(state, character)]
    return [*_boons(state, character), *every_test]


def _boons(state: State, character: str) -> Circumstances:
    boon = state.get(Boon, character)
    counts = boon and state.rules.subjects.rests and boon.skill in state.rules.skills
    return [(boon.modifier, boon.skill)] if boon and counts else []


def bearing_on(skill: str | None, modifiers: Circumstances) -> list[Modifier]:
    return [modifier for modifier, only in modifiers if only in (None, skill)]


def honor_of(state: State, character: str) -> Honor:
    return state.get(Honor, character) or Honor(id=character, score=state.rules.honor.starting)


def roller(state: State, character: str) -> Roller:
    sheet = find_character(state, character).sheet
    honor, experience = state.get(Honor, character), state.get(Experience, character)
    score = honor.score if honor else state.rules.honor.starting
    return Roller(sheet, score, experience.xp if experience else {})


def d20_test(
    state: State, character: str, check: Check, *, penalized: bool = True, helper: str | None = None
) -> D20Test:
    """A check as this character would make it now. A resting `helper` brings their penalty."""
    modifiers = bearing_on(check.skill, _boons(state, character))
    if penalized:
        modifiers += penalties.answers(state, character) or _helper_penalties(state, helper)
    return prepare(check, roller(state, character), state.rules, modifiers)


def _helper_penalties(state: State, helper: str | None) -> list[Modifier]:
    if helper is None or not (passed_on := penalties.answers(state, helper)):
        return []
    name = name_for(ANYONE, find_character(state, helper).name)
    cause = text("cause.resting_helper", name=name) if name else text("cause.circumstances")
    return [penalty.but(cause=cause) for penalty in passed_on]
