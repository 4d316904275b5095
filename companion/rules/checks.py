"""Ability checks: what a character adds to the d20, and why."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from companion.rules import formula
from companion.rules.abilities import Ability, ability_modifier, ability_name
from companion.rules.d20 import BonusDice, D20Test, Mode, Substitution
from companion.rules.dice import Modifier
from companion.rules.record import Record
from companion.rules.refusal import Refusal, look_up
from companion.rules.ruleset import Ruleset
from companion.rules.sheet import Bonus, Sheet
from companion.rules.text import Text, text, verbatim

HALF = 0.5


class Hindrance(Record):
    """Something that takes parts of a check away, such as a language half known."""

    cause: Text
    proficiency: bool = False
    """Mastery goes with it."""
    ability_bonus: bool = False
    """A negative modifier stays."""
    expertise_dice: bool = False


class Check(Record):
    """What is being attempted. A skill brings its usual ability unless another is named."""

    skill: str | None = None
    ability: Ability | None = None
    tool: str | None = None
    dc: int | None = None
    mode: Mode | None = None
    save: bool = False
    helped: bool = False
    hindrance: Hindrance | None = None


class Roller(NamedTuple):
    """Whoever attempts it."""

    sheet: Sheet
    honor: int
    earned_xp: Mapping[str, int]

    def score(self, ability: Ability) -> int:
        """With what the sheet's effects add."""
        if ability == "hon":
            return self.honor + self.sheet.ability_bonuses.get("hon", 0)
        return self.sheet.score(ability)


def prepare(
    check: Check, roller: Roller, rules: Ruleset, circumstances: Sequence[Modifier] = ()
) -> D20Test:
    """Gather all that bears on a check. `circumstances` are such as the resting penalty."""
    ability = ability_of(check, rules)
    hindrance = check.hindrance
    unskilled = hindrance and hindrance.proficiency
    level = 0 if unskilled else mastery_level(check, roller, rules)
    bonuses = sheet_bonuses(check, ability, level, roller.sheet, rules)

    modifiers = [ability_modifier(ability, roller.score(ability))]
    if hindrance:
        lost = max(0, modifiers[0].value) if hindrance.ability_bonus else 0
        modifiers.append(Modifier(cause=hindrance.cause, value=-lost))
    mastery = rules.mastery.at(level)
    trained = mastery.bonus(roller.sheet.proficiency_bonus) if mastery else 0
    if not unskilled and (athletic := athlete_bonus(ability, roller.sheet)) > trained:
        modifiers.append(Modifier(cause=text("cause.remarkable_athlete"), value=athletic))
    elif mastery:
        modifiers.append(_named(mastery.name, trained))

    bonus_dice = []
    for bonus in bonuses:
        cause = verbatim(bonus.label) if bonus.label else text("cause.sheet")
        if (total := formula.read(bonus.formula)).handfuls:
            bonus_dice.append(BonusDice(cause=cause, formula=bonus.formula))
        elif total.constant:
            modifiers.append(Modifier(cause=cause, value=total.constant))

    return D20Test(
        label=label_of(check, ability, rules, roller.sheet),
        modifiers=(*modifiers, *circumstances),
        bonus_dice=tuple(bonus_dice),
        mode=_mode(check, bonuses),
        substitutions=substitutions(level, bonuses, rules),
        lucky=any(bonus.lucky for bonus in bonuses),
        dc=check.dc,
    )


def ability_of(check: Check, rules: Ruleset) -> Ability:
    """The ability that a check uses. Refuses a check that makes no sense."""
    skill = look_up(rules.skills, check.skill, "skill.unknown") if check.skill else None
    ability = check.ability or (skill.ability if skill else None)
    if ability is None:
        raise Refusal("check.needs_ability")
    if check.ability == "hon":
        rules.subjects.require("honor")
    if check.save and (ability != "hon" or skill or check.tool):
        raise Refusal("check.only_honor_saves")
    return ability


def label_of(check: Check, ability: Ability, rules: Ruleset, sheet: Sheet | None = None) -> Text:
    skill = rules.skills[check.skill].name if check.skill else None
    return _label(ability, skill, check.tool and tool_name(check.tool, sheet), check.save)


@lru_cache(maxsize=1024)
def _label(ability: Ability, skill: str | None, tool: str | None, save: bool) -> Text:
    label = ability_name(ability)
    if save:
        return text("check.save", ability=label)
    if skill:
        label = text("check.skill", ability=label, skill=skill)
    return text("check.tool", check=label, tool=tool) if tool else label


@lru_cache(maxsize=1024)
def _named(cause: str, value: int) -> Modifier:
    return Modifier(cause=verbatim(cause), value=value)


def tool_name(tool: str, sheet: Sheet | None = None) -> str:
    """As a sheet has it, or with the apostrophe that a key such as `cooks_utensils` has lost."""
    if sheet and tool in sheet.tool_names:
        return sheet.tool_names[tool]
    name = tool.replace("_", " ").replace("thieves ", "thieves’ ")
    return re.sub(r"(er|or|ist|smith|cook|mason)s ", r"\1’s ", name)


def granted(skill: str, sheet: Sheet) -> float:
    """The sheet's multiplier for a skill, even one that its game system does not list."""
    return max(sheet.skills.get(skill, 0), HALF if sheet.jack_of_all_trades else 0)


def athlete_bonus(ability: Ability, sheet: Sheet) -> int:
    """What Remarkable Athlete adds to a check that has nothing better."""
    applies = sheet.remarkable_athlete and ability in ("str", "dex", "con")
    return ceil(sheet.proficiency_bonus * HALF) if applies else 0


def skill_level(skill: str, roller: Roller, rules: Ruleset) -> int:
    """The level of a skill by itself."""
    return rules.mastery.level(granted(skill, roller.sheet), roller.earned_xp.get(skill, 0))


def mastery_level(check: Check, roller: Roller, rules: Ruleset) -> int:
    """The level of the skill and the tool, stacked."""
    sheet, mastery = roller.sheet, rules.mastery
    tool = sheet.tools.get(check.tool, 0) if check.tool else 0
    if not check.skill:
        untrained = HALF if sheet.jack_of_all_trades == "checks" and not check.save else 0
        return mastery.level(max(tool, untrained))
    skill = skill_level(check.skill, roller, rules)
    if not tool or (tool == HALF and sheet.jack_of_all_trades):  # the skill has that half already
        return skill
    driving = rules.driving
    at_the_helm = check.skill == driving.skill and check.tool in driving.vehicles and tool >= 1
    least = driving.least_proficiencies if at_the_helm else 0
    return mastery.stacked((skill, mastery.level(tool)), least)


def sheet_bonuses(
    check: Check, ability: Ability, level: int, sheet: Sheet, rules: Ruleset
) -> list[Bonus]:
    """What items, effects and features give to a check made at this level of mastery."""
    no_expertise = check.hindrance and check.hindrance.expertise_dice
    return [
        bonus
        for bonus in sheet.bonuses
        if bonus.applies_to(check.skill, check.tool, ability)
        and bonus.save == check.save
        and (not bonus.if_proficient or rules.mastery.proficiencies(level) >= 1)
        and not (no_expertise and bonus.expertise_die)
    ]


def substitutions(level: int, bonuses: list[Bonus], rules: Ruleset) -> tuple[Substitution, ...]:
    """Mastery's substitution, and the sheet's minimum roll. A die takes the better of them."""
    mastery = rules.mastery.at(level)
    found = (mastery.substitution,) if mastery and mastery.substitution else ()
    if bonuses and (minimum := max(bonus.minimum or 0 for bonus in bonuses)):
        return (*found, Substitution(up_to=minimum - 1, counts_as=minimum))
    return found


def _mode(check: Check, bonuses: list[Bonus]) -> Mode | None:
    """Advantage and disadvantage cancel, however many sources each has."""
    if not (bonuses or check.helped):
        return check.mode
    modes = {check.mode, *(bonus.mode for bonus in bonuses)}
    if check.helped:
        modes.add("advantage")
    modes.discard(None)
    return modes.pop() if len(modes) == 1 else None
