"""Creating a character: seven rolled scores, swapped skills and extra skills."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Self, get_args

from pydantic import Field, model_validator

from companion.rules.abilities import Ability
from companion.rules.dice import Dice, Die, Roll, add_up, throw
from companion.rules.fields import Count
from companion.rules.honor import Honor, HonorRules
from companion.rules.record import Entity, Record
from companion.rules.refusal import Refusal, look_up
from companion.rules.sheet import Sheet
from companion.rules.skills import Skill
from companion.rules.subjects import Subjects
from companion.rules.text import text

ABILITIES: tuple[Ability, ...] = get_args(Ability)

Few = Annotated[int, Field(ge=1, le=10)]


class CreationRules(Record):
    dice: Few
    faces: Few
    keep: Few
    extra_skills: Count

    @model_validator(mode="after")
    def _keeps_what_it_rolls(self) -> Self:
        if self.keep > self.dice:
            raise ValueError("no more dice can be kept than are rolled")
        return self


class Creation(Entity):
    """How far a character has come. Each step is taken once."""

    stored_as = "creation"

    totals: tuple[int, ...] = ()
    assigned: bool = False
    skills_chosen: bool = False
    opened: bool = False
    """Whether the GM lets a character above level 1 replace scores and swap skills."""
    honor_given: bool = False
    """Whether Honor was rolled or given by itself."""
    honor_left_out: bool = False
    """Whether the scores were assigned with a total to spare, which Honor did not take."""
    swaps_left: bool = False
    """Whether the extra skills were taken while swapping was closed."""
    extra_given: int = 0
    """How many of the extra skills the GM chose, leaving the others to the player."""

    def is_open(self, sheet: Sheet) -> bool:
        return self.opened or sum(sheet.classes.values()) <= 1

    def extra_skills(self, rules: CreationRules) -> int:
        return 0 if self.skills_chosen else max(0, rules.extra_skills - self.extra_given)


def abilities_rolled(subjects: Subjects, honor: Honor, creation: Creation) -> tuple[Ability, ...]:
    """An Honor score that is already settled cannot be rolled away."""
    with_honor = subjects.has("honor") and not (honor.was_set or creation.honor_given)
    return tuple(each for each in ABILITIES if each != "hon" or with_honor)


def lacks_honor(creation: Creation, sheet: Sheet, honor: Honor, rules: HonorRules) -> bool:
    """Not if they came with a score of their own, or have seven totals that they can assign."""
    first = honor.history[0].score - honor.history[0].change if honor.history else honor.score
    among_totals = len(creation.totals) == len(ABILITIES) and (
        not creation.honor_left_out if creation.assigned else creation.is_open(sheet)
    )
    return first == rules.starting and not (honor.was_set or creation.honor_given or among_totals)


def roll_score(rules: CreationRules, dice: Dice) -> Roll:
    label = text("creation.score")
    naturals = [throw(dice, rules.faces, label) for _ in range(rules.dice)]
    kept = sorted(range(rules.dice), key=lambda index: -naturals[index])[: rules.keep]
    rolled = [
        Die(faces=rules.faces, natural=natural, value=natural, kept=index in kept)
        for index, natural in enumerate(naturals)
    ]
    return add_up(label, rolled)


def require_assignment(
    creation: Creation, scores: Mapping[Ability, int], abilities: Sequence[Ability]
) -> None:
    """Refuse unless each rolled total is used once. If Honor has since gone, one is spare."""
    if creation.assigned:
        raise Refusal("creation.already_assigned")
    if not creation.totals:
        raise Refusal("creation.not_rolled")
    wanted = abilities[: len(creation.totals)]
    if set(scores) != set(wanted) or Counter(scores.values()) - Counter(creation.totals):
        raise Refusal("creation.wrong_totals", totals=creation.totals)


def swappable(sheet: Sheet, skills: Mapping[str, Skill]) -> list[str]:
    """Plain proficiencies. Expertise was chosen for its skill, and an effect's cannot move."""
    return [skill for skill in skills if sheet.skills.get(skill) == sheet.stored_skill(skill) == 1]


def skill_changes(
    sheet: Sheet,
    swaps: Mapping[str, str],
    extra: Sequence[str],
    skills: Mapping[str, Skill],
    extra_skills: int,
) -> dict[str, float]:
    """What to add to each multiplier that the sheet stores."""
    gained = [*swaps.values(), *extra]
    names = {key: look_up(skills, key, "skill.unknown").name for key in (*swaps, *gained)}
    if len(extra) != extra_skills:
        raise Refusal("creation.extra_skills", count=extra_skills)
    for skill in swaps:
        if skill not in swappable(sheet, skills):
            raise Refusal("creation.not_granted", skill=names[skill])
    changes: dict[str, float] = dict.fromkeys(swaps, -1)
    for skill in gained:
        if sheet.skills.get(skill, 0) + changes.get(skill, 0) >= 1:
            raise Refusal("creation.already_proficient", skill=names[skill])
        changes[skill] = 1 - sheet.stored_skill(skill)
    return changes
