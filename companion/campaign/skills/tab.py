"""What the Skills tab shows. Odds change with the hour and the company, so it asks for those."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import TypeVar

from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import (
    Circumstances,
    bearing_on,
    roll_modifiers,
    roller,
)
from companion.campaign.checks.rolling import RollCheck, planned_test
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import campaign_entry, section, shared
from companion.campaign.party.roster import Character, ForCharacter, find_character, knows_of, owner
from companion.campaign.skills import lessons
from companion.campaign.skills.lessons import Course, TrainingPlan
from companion.campaign.skills.native_rolls import NativeRoll, native_rolls
from companion.campaign.skills.plans import end_of, in_force
from companion.campaign.skills.provisions import Provisions, Tutor
from companion.campaign.skills.training import (
    periods_today,
    periods_used,
    require_course,
    require_period,
)
from companion.rules import training
from companion.rules.checks import Check, Roller, granted, prepare, skill_level, tool_name
from companion.rules.d20 import BonusDice, Mode, Substitution
from companion.rules.dice import Modifier
from companion.rules.fields import Seconds
from companion.rules.honor import HonorUse
from companion.rules.mastery import MasteryLevel
from companion.rules.refusal import why_not
from companion.rules.ruleset import Ruleset
from companion.rules.text import Text

T = TypeVar("T")


class SkillRules(TypedDict):
    levels: tuple[MasteryLevel, ...]
    honor_uses: dict[str, HonorUse]
    most_honor_change: int
    """In one adventure."""
    most_periods: int
    """Of training, in one day."""


@campaign_entry("skills")
def rules_view(state: State, user: User, key: str) -> SkillRules:
    """Everyone sees it."""
    rules = state.rules
    return {
        "levels": rules.mastery.levels,
        "honor_uses": rules.honor.uses,
        "most_honor_change": rules.honor.most_per_adventure,
        "most_periods": max(rules.training.periods, rules.training.periods_in_long_rest),
    }


class SkillStanding(TypedDict):
    bonus: int
    """What a check adds just now, leaving out bonus dice."""
    level: int
    granted: float
    """The sheet's multiplier."""
    head_start: int
    """The XP that the sheet's multiplier counts as."""
    earned: int
    to_next: int | None
    """The XP that the next level still needs, if there is one."""


class CharacterSkills(TypedDict):
    skills: dict[str, SkillStanding]
    tools: dict[str, str]
    """The name of each by its key."""
    native_rolls: list[NativeRoll]


@section("skills", of=Character, steady=True)
def view(state: State, user: User, key: str) -> CharacterSkills | None:
    """The character's owners and GMs see it."""
    character = state.get(Character, key)
    if character is None or not character.adventures_for(user):
        return None
    return _skills(state, character)


@shared
def _skills(state: State, character: Character) -> CharacterSkills:
    who, rules = roller(state, character.id), state.rules
    modifiers = roll_modifiers(state, character.id)
    standing, favored = partial(_standing, who, modifiers, rules), (key for _, key in modifiers)
    return {
        "skills": _for_each_skill(who, rules, standing, favored),
        "tools": {tool: tool_name(tool, who.sheet) for tool in who.sheet.tools},
        "native_rolls": list(native_rolls(who, rules)),
    }


def _for_each_skill(
    who: Roller, rules: Ruleset, describe: Callable[[str], T], apart: Iterable[str | None] = ()
) -> dict[str, T]:
    """Most skills differ only in name, so one is described for all that are like it."""
    singled_out = {*apart, *(bonus.skill for bonus in who.sheet.bonuses)}
    alike: dict[Hashable, T] = {}
    entries = {}
    for key, skill in rules.skills.items():
        sort = skill.ability, who.sheet.skills.get(key), who.earned_xp.get(key)
        likeness = key if key in singled_out else sort
        if likeness not in alike:
            alike[likeness] = describe(key)
        entries[key] = alike[likeness]
    return entries


def _standing(who: Roller, modifiers: Circumstances, rules: Ruleset, skill: str) -> SkillStanding:
    head_start = rules.mastery.head_start(granted(skill, who.sheet))
    return {
        "bonus": prepare(Check(skill=skill), who, rules, bearing_on(skill, modifiers)).bonus,
        "level": skill_level(skill, who, rules),
        "granted": who.sheet.skills.get(skill, 0),
        "head_start": head_start,
        "earned": who.earned_xp.get(skill, 0),
        "to_next": _xp_to_next(skill, who, rules),
    }


def _xp_to_next(skill: str, who: Roller, rules: Ruleset) -> int | None:
    return rules.mastery.to_next(granted(skill, who.sheet), who.earned_xp.get(skill, 0))


class TrainingArrangements(TypedDict):
    materials: bool
    downtime: bool
    away_from_land: bool
    """Whether downtime has been granted, but does not count just now."""
    tutor: Tutor | None
    tutor_outgrown: bool
    """Whether the tutor has nothing left to teach them."""
    tutor_unqualified: bool
    """Whether the house rules now ask more of a tutor than their level."""
    plan: TrainingPlan | None
    plan_ends_at: Seconds | None
    """Sooner than its own end, if it is tied to a rest."""
    allies: dict[str, str]
    """The names of the plan's helper and trainer, by id."""


@section("training", of=Character, steady=True)
def training_view(state: State, user: User, key: str) -> TrainingArrangements | None:
    """The character's owners and GMs see it."""
    character = state.get(Character, key)
    if character is None or not character.adventures_for(user):
        return None
    plan = _plan_as_known_to(state, user, key)
    allies = filter(None, (plan.course.helper, plan.course.trainer) if plan else ())
    provided = state.get(Provisions, key) or Provisions(id=key)
    tutor = (
        provided.tutor if provided.tutor and provided.tutor.skill in state.rules.skills else None
    )
    is_qualified = bool(tutor and tutor.level >= state.rules.training.lowest_trainer_level)
    return {
        "materials": provided.materials,
        "downtime": provided.downtime,
        "away_from_land": provided.downtime and not lessons.on_land(state, key),
        "tutor": tutor,
        "tutor_outgrown": bool(
            tutor
            and is_qualified
            and not lessons.can_learn_from(state, tutor.level, key, tutor.skill)
        ),
        "tutor_unqualified": bool(tutor) and not is_qualified,
        "plan": plan,
        "plan_ends_at": end_of(state, plan) if plan else None,
        "allies": {each: ally.name for each in allies if (ally := state.get(Character, each))},
    }


def _plan_as_known_to(state: State, user: User, pupil: str) -> TrainingPlan | None:
    plan = state.get(TrainingPlan, pupil)
    if not (plan and in_force(state, plan)):
        return None
    allies = {"helper": plan.course.helper, "trainer": plan.course.trainer}
    hidden = {role: None for role, key in allies.items() if key and not knows_of(state, user, key)}
    return plan.but(course=plan.course.but(**hidden)) if hidden else plan


class Prospect(TypedDict):
    dc: int | None
    chance: float
    """Of succeeding in one check."""
    xp: int
    """For a success."""
    why: Text
    days: float | None
    """The mean time to the next level. It is null if there is none, or it cannot be reached."""


class TrainingOutlook(TypedDict):
    blocked: Text | None
    periods_used: int
    periods: int
    long_rest: bool
    skills: dict[str, Prospect]


class Outlook(ForCharacter):
    forecasts: bool = True
    """Without them, `skills` is empty."""


@query("skill.outlook", allow=owner)
def outlook(tx: Transaction, args: Outlook) -> TrainingOutlook:
    """Read how training would go today, in each skill. Only a plan's has a character's help."""
    pupil = args.character
    return {
        "blocked": why_not(require_period, tx, pupil),
        "periods_used": periods_used(tx, pupil),
        "periods": periods_today(tx, pupil),
        "long_rest": lessons.long_rest(tx, pupil) is not None,
        "skills": _prospects(tx, pupil) if args.forecasts else {},
    }


def _prospects(tx: Transaction, pupil: str) -> dict[str, Prospect]:
    plan = _plan_as_known_to(tx, tx.user, pupil)
    prospects = _for_each_skill(
        roller(tx, pupil),
        tx.rules,
        lambda skill: _prospect(tx, pupil, Course(skill=skill)),
        apart={*lessons.skills_favored(tx, pupil), plan.course.skill if plan else None},
    )
    if plan:
        prospects[plan.course.skill] = _prospect(tx, pupil, plan.course, plan.periods)
    return prospects


class Preview(Course, ForCharacter):
    periods: training.Periods | None = None
    """The most in a day. Left out, it is as many as today allows."""


class TrainingPreview(Prospect):
    helpers: list[str]
    """The characters who qualify to help."""
    trainers: list[str]
    """The characters who qualify to teach."""


@query("skill.preview", allow=owner)
def preview(tx: Transaction, args: Preview) -> TrainingPreview:
    """Read how training one skill would go, and who could help or teach."""
    pupil = find_character(tx, args.character)
    require_course(tx, pupil, args)
    others = [
        key
        for key, other in sorted(tx.all(Character).items())
        if key != pupil.id and (other.sheet.owners or tx.user.is_gm)
    ]
    return {
        **_prospect(tx, pupil.id, args, args.periods),
        "helpers": [key for key in others if lessons.can_help(tx, key, args.skill)],
        "trainers": [key for key in others if lessons.can_teach(tx, key, pupil.id, args.skill)],
    }


class CheckPreview(TypedDict):
    label: Text
    bonus: int
    modifiers: tuple[Modifier, ...]
    bonus_dice: tuple[BonusDice, ...]
    mode: Mode | None
    substitutions: tuple[Substitution, ...]
    dc: int | None
    chance: float


@query("check.preview", allow=owner)
def preview_check(tx: Transaction, args: RollCheck) -> CheckPreview:
    """Read a check's working without rolling it."""
    test = planned_test(tx, args)
    return {
        "label": test.label,
        "modifiers": test.modifiers,
        "bonus_dice": test.bonus_dice,
        "mode": test.mode,
        "substitutions": test.substitutions,
        "dc": test.dc,
        "bonus": test.bonus,
        "chance": float(test.chance()),
    }


def _prospect(state: State, pupil: str, course: Course, periods: int | None = None) -> Prospect:
    lesson = lessons.lesson_for(state, pupil, course)
    chance = float(lesson.test.chance())
    needed = _xp_to_next(course.skill, roller(state, pupil), state.rules)
    checks = lesson.checks * _periods_a_day(state, pupil, periods)
    days = training.expected_days(needed, lesson.xp, chance, checks) if needed else None
    return {
        "dc": lesson.test.dc,
        "chance": chance,
        "xp": lesson.xp,
        "why": lesson.why,
        "days": days,
    }


def _periods_a_day(state: State, pupil: str, wanted: int | None) -> int:
    rules = state.rules.training
    most = rules.periods_in_long_rest if lessons.long_rest(state, pupil) else rules.periods
    return min(most, wanted or most)
