"""What Foundry must add to a game system's own skill and tool rolls, for them to match ours."""

from collections.abc import Iterator
from math import floor

from typing_extensions import TypedDict

from companion.rules.checks import (
    Check,
    Roller,
    ability_of,
    athlete_bonus,
    mastery_level,
    sheet_bonuses,
    substitutions,
)
from companion.rules.d20 import Substitution
from companion.rules.ruleset import Ruleset
from companion.rules.text import Text
from companion.rules.training import level_name


class NativeRoll(TypedDict):
    """A skill, tool or pair of them that a game system would roll differently."""

    skill: str | None
    tool: str | None
    cause: Text
    value: int
    """What to add to the system's total."""
    substitutions: tuple[Substitution, ...]


def native_rolls(roller: Roller, rules: Ruleset) -> Iterator[NativeRoll]:
    """Each skill, tool and pair of them that the system would otherwise roll differently."""
    sheet = roller.sheet
    listed = sheet.skills | sheet.unlisted_skills
    # A skill with nothing granted or earned adds nothing to a tool, except at the helm.
    known = {*sheet.skills, *roller.earned_xp, rules.driving.skill}
    skills = [key for key in rules.skills if key in known or sheet.jack_of_all_trades]
    talented = any(bonus.if_proficient for bonus in sheet.bonuses)
    for skill in (None, *skills):
        for tool in (None, *sheet.tools) if skill else sheet.tools:
            check = Check(skill=skill, tool=tool)
            level = mastery_level(check, roller, rules)
            mastery = rules.mastery.at(level)
            # Given a skill and a tool, the systems add the better of the two.
            multiplier = max(listed.get(skill or "", 0), sheet.tools.get(tool or "", 0))
            added = floor(multiplier * sheet.proficiency_bonus)
            due = mastery.bonus(sheet.proficiency_bonus) if mastery else 0
            least = athlete_bonus(ability_of(check, rules), sheet) if skill else 0
            value = max(due, least) - max(added, least)
            # Training can bring a skill under Reliable Talent without the system knowing.
            bonuses = []
            if talented and skill and level:
                bonuses = sheet_bonuses(check, ability_of(check, rules), level, sheet, rules)
            replaced = substitutions(level, [each for each in bonuses if each.if_proficient], rules)
            if value or replaced:
                cause = level_name(level, rules.mastery)
                yield {
                    "skill": skill,
                    "tool": tool,
                    "cause": cause,
                    "value": value,
                    "substitutions": replaced,
                }
