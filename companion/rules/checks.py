"""Ability checks: what a character adds to the d20, and why."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from companion.rules import formula
from companion.rules.abilities import Ability, ability_modifier, ability_name
from companion.rules.d20 import BonusDice, D20Test, Mode
from companion.rules.dice import Modifier
from companion.rules.refusal import Refusal, look_up
from companion.rules.ruleset import Ruleset
from companion.rules.sheet import Sheet
from companion.rules.text import Text, text, verbatim


@dataclass(frozen=True)
class Check:
    """What is being attempted. A skill brings its usual ability unless another is named."""

    skill: str | None = None
    ability: Ability | None = None
    tool: str | None = None
    dc: int | None = None
    mode: Mode | None = None


@dataclass(frozen=True)
class Roller:
    """Whoever attempts it."""

    sheet: Sheet
    honor: int
    earned_xp: Mapping[str, int]
    circumstances: tuple[Modifier, ...] = ()
    """What applies just now, such as the resting penalty."""


def prepare(check: Check, roller: Roller, rules: Ruleset) -> D20Test:
    """Gather everything that bears on a check."""
    skill = look_up(rules.skills, check.skill, "skill.unknown") if check.skill else None
    ability = check.ability or (skill.ability if skill else None)
    if ability is None:
        raise Refusal("check.needs_ability")

    score = roller.honor if ability == "hon" else roller.sheet.score(ability)
    modifiers = [ability_modifier(ability, score)]
    mastery = rules.mastery.at(mastery_level(check, roller, rules))
    if mastery:
        value = mastery.bonus(roller.sheet.proficiency_bonus)
        modifiers.append(Modifier(cause=verbatim(mastery.name), value=value))

    bonus_dice = []
    for cause, bonus in _sheet_bonuses(check, ability, roller.sheet):
        if (total := formula.read(bonus)).handfuls:
            bonus_dice.append(BonusDice(cause=cause, formula=bonus))
        else:
            modifiers.append(Modifier(cause=cause, value=total.constant))

    name = ability_name(ability)
    return D20Test(
        label=text("check.skill", ability=name, skill=skill.name) if skill else name,
        modifiers=(*modifiers, *roller.circumstances),
        bonus_dice=tuple(bonus_dice),
        mode=check.mode,
        substitutions=(mastery.substitution,) if mastery and mastery.substitution else (),
        dc=check.dc,
    )


def skill_level(skill: str, roller: Roller, rules: Ruleset) -> int:
    """The level of a skill by itself."""
    return rules.mastery.level(roller.sheet.skills.get(skill, 0), roller.earned_xp.get(skill, 0))


def mastery_level(check: Check, roller: Roller, rules: Ruleset) -> int:
    """The level of the skill and the tool, stacked."""
    skill = skill_level(check.skill, roller, rules) if check.skill else 0
    tool = rules.mastery.level(roller.sheet.tools.get(check.tool, 0)) if check.tool else 0
    return rules.mastery.stacked((skill, tool))


def _sheet_bonuses(check: Check, ability: Ability, sheet: Sheet) -> Iterator[tuple[Text, str]]:
    for bonus in sheet.bonuses:
        if bonus.applies_to(check.skill, check.tool, ability):
            yield verbatim(bonus.label) if bonus.label else text("cause.sheet"), bonus.formula
