"""What the Skills tab shows. Odds change with the hour and the company, so it asks for those."""

from collections.abc import Callable, Hashable, Iterable

from companion.campaign.checks.circumstances import roller
from companion.campaign.checks.rolling import RollCheck, planned_test
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import Result, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import Entry, campaign_entry, section, shared
from companion.campaign.party.roster import Character, ForCharacter, find_character, owner
from companion.campaign.skills import lessons
from companion.campaign.skills.experience import level_in
from companion.campaign.skills.lessons import Course
from companion.campaign.skills.native_rolls import native_rolls
from companion.campaign.skills.plans import TrainingPlan, in_force
from companion.campaign.skills.provisions import Provisions
from companion.campaign.skills.training import periods_used, require_course, require_period
from companion.rules import training
from companion.rules.checks import Check, Roller, granted, prepare, skill_level, tool_name
from companion.rules.refusal import why_not
from companion.rules.ruleset import Ruleset


@campaign_entry("skills")
def rules_view(state: State, user: User, key: str) -> Entry:
    rules = state.rules
    return {
        "levels": rules.mastery.levels,
        "honor_uses": rules.honor.uses,
        "most_honor_change": rules.honor.most_per_adventure,
        "most_periods": max(rules.training.periods, rules.training.periods_in_long_rest),
    }


@section("skills", of=Character, steady=True)
def view(state: State, user: User, key: str) -> Entry | None:
    character = state.get(Character, key)
    if character is None or not character.adventures_for(user):
        return None
    return _skills(state, character)


@shared
def _skills(state: State, character: Character) -> Entry:
    who, rules = roller(state, character.id), state.rules
    return {
        "skills": _for_each_skill(who, rules, lambda skill: _standing(skill, who, rules)),
        "tools": {tool: tool_name(tool) for tool in who.sheet.tools},
        "native_rolls": list(native_rolls(who, rules)),
    }


def _for_each_skill(
    who: Roller, rules: Ruleset, describe: Callable[[str], Entry], apart: Iterable[str | None] = ()
) -> Entry:
    """Most skills differ only in name, so one is described for all that are like it."""
    singled_out = {*apart, *(bonus.skill for bonus in who.sheet.bonuses)}
    alike: dict[Hashable, Entry] = {}
    entries = {}
    for key, skill in rules.skills.items():
        sort = skill.ability, who.sheet.skills.get(key), who.earned_xp.get(key)
        likeness = key if key in singled_out else sort
        if likeness not in alike:
            alike[likeness] = describe(key)
        entries[key] = alike[likeness]
    return entries


def _standing(skill: str, who: Roller, rules: Ruleset) -> Entry:
    head_start = rules.mastery.head_start(granted(skill, who.sheet))
    return {
        "bonus": prepare(Check(skill=skill), who, rules).bonus,
        "level": skill_level(skill, who, rules),
        "granted": who.sheet.skills.get(skill, 0),
        "head_start": head_start,
        "earned": who.earned_xp.get(skill, 0),
        "to_next": _xp_to_next(skill, who, rules),
    }


def _xp_to_next(skill: str, who: Roller, rules: Ruleset) -> int | None:
    return rules.mastery.to_next(granted(skill, who.sheet), who.earned_xp.get(skill, 0))


@section("training", of=Character, steady=True)
def training_view(state: State, user: User, key: str) -> Entry | None:
    character = state.get(Character, key)
    if character is None or not character.adventures_for(user):
        return None
    plan = state.get(TrainingPlan, key)
    provided = state.get(Provisions, key) or Provisions(id=key)
    return {**provided.as_dict(), "plan": plan if plan and in_force(state, plan) else None}


@query("skill.outlook", allow=owner)
def outlook(tx: Transaction, args: ForCharacter) -> Result:
    """Read how training would go today, in each skill, with no character's help."""
    pupil = args.character
    prospects = _for_each_skill(
        roller(tx, pupil),
        tx.rules,
        lambda skill: _prospect(tx, pupil, Course(skill=skill)),
        apart=lessons.skills_favored(tx, pupil),
    )
    return {
        "blocked": why_not(require_period, tx, pupil),
        "periods_used": periods_used(tx, pupil),
        "periods": _periods_a_day(tx, pupil),
        "long_rest": lessons.long_rest(tx, pupil) is not None,
        "skills": prospects,
    }


class Preview(Course, ForCharacter):
    pass


@query("skill.preview", allow=owner)
def preview(tx: Transaction, args: Preview) -> Result:
    """Read how training one skill would go, and who could help or teach."""
    pupil = find_character(tx, args.character)
    require_course(tx, pupil, args)
    levels = {
        key: level_in(tx, key, args.skill)
        for key, other in sorted(tx.all(Character).items())
        if key != pupil.id and (other.sheet.owners or tx.user.is_gm)
    }
    own, rules = level_in(tx, pupil.id, args.skill), tx.rules.training
    return _prospect(tx, pupil.id, args) | {
        "helpers": [key for key, level in levels.items() if training.can_help(level, rules)],
        "trainers": [key for key, level in levels.items() if training.can_teach(level, own, rules)],
    }


@query("check.preview", allow=owner)
def preview_check(tx: Transaction, args: RollCheck) -> Result:
    """Read a check's working without rolling it."""
    test = planned_test(tx, args)
    return {**test.as_dict(), "bonus": test.bonus, "chance": float(test.chance())}


def _prospect(state: State, pupil: str, course: Course) -> Entry:
    lesson = lessons.lesson_for(state, pupil, course)
    chance = float(lesson.test.chance())
    needed = _xp_to_next(course.skill, roller(state, pupil), state.rules)
    checks = lesson.checks * _periods_a_day(state, pupil)
    days = training.expected_days(needed, lesson.xp, chance, checks) if needed else None
    return {
        "dc": lesson.test.dc,
        "chance": chance,
        "xp": lesson.xp,
        "why": lesson.why,
        "days": days,
    }


def _periods_a_day(state: State, pupil: str) -> int:
    rules = state.rules.training
    return rules.periods_in_long_rest if lessons.long_rest(state, pupil) else rules.periods
