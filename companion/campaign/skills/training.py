"""Training a skill, one period at a time."""

from typing_extensions import TypedDict

from companion.campaign.checks.rolling import find_ally, tell_openly
from companion.campaign.clock.world_time import WorldTime
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import calendar_shifted
from companion.campaign.engine.log.parts import undone_in_parts
from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import (
    Character,
    ForCharacter,
    find_character,
    find_living,
    owner,
)
from companion.campaign.skills import lessons
from companion.campaign.skills.experience import earn, news_of, skill_changed, skill_name
from companion.campaign.skills.lessons import Course, TrainingPlan
from companion.rules import training
from companion.rules.clock import Clock
from companion.rules.refusal import Refusal
from companion.rules.rests.rest import Rester, began_at, ends_at
from companion.rules.text import text
from companion.rules.training import TrainingDay, TrainingDays

undone_in_parts(TrainingDays, "days.?", starts_blank=True)


class Train(Course, ForCharacter):
    materials: bool = False
    """Only a GM may say so."""


class Trained(TypedDict):
    xp_gained: int


@command("skill.train", allow=owner)
def train(tx: Transaction, args: Train) -> Trained:
    """Spend one of the day's training periods. The clock does not move."""
    pupil = find_character(tx, args.character)
    if args.materials and not tx.user.is_gm:
        raise Refusal("training.gm_decides")
    require_course(tx, pupil, args)
    require_period(tx, pupil.id)
    tx.rely_on(tx.one(Clock), *filter(None, [tx.get(Rester, pupil.id)]))

    lesson = lessons.lesson_for(tx, pupil.id, args, materials=args.materials)
    rolls, xp = lesson.roll(tx, pupil.id)
    mark_used(tx, pupil.id, periods_used(tx, pupil.id) + 1)
    details = [text("training.per_success", xp=lesson.xp, why=lesson.why)]
    if args.helper:
        details.append(text("check.helped", name=find_character(tx, args.helper).name))
    details += earn(tx, pupil, args.skill, xp)
    skill = tx.rules.skills[args.skill]
    said = text("training.trained", name=pupil.name, skill=skill.name, xp=xp)
    tell_openly(tx, news_of(pupil, said, tuple(details)).but(rolls=rolls), pupil, skill.ability)
    skill_changed.send(tx, pupil.id, args.skill)
    return {"xp_gained": xp}


def require_course(tx: Transaction, pupil: Character, course: Course) -> None:
    """Refuse an unknown skill, and a helper or trainer who does not qualify."""
    skill_name(tx, course.skill)
    plan = tx.get(TrainingPlan, pupil.id)
    kept = plan.course if plan and plan.course.skill == course.skill else Course(skill=course.skill)
    if course.helper:
        helper = find_ally(tx, course.helper, pupil, kept.helper)
        lessons.require_helper(tx, helper.id, course.skill)
    elif course.help:
        raise Refusal("training.helper_needed")
    if course.trainer:
        ally = find_ally(tx, course.trainer, pupil, kept.trainer)
        trainer = lessons.teacher(tx, ally.id, course.skill)
        lessons.require_trainer(tx, trainer, pupil.id, course.skill)


def require_period(state: State, pupil: str) -> None:
    find_living(state, pupil)
    used, since = periods_used(state, pupil), long_rest_since(state, pupil)
    last_chance = _last_chance(state, pupil)
    training.require_period(used, since, state.now, last_chance, state.rules.training)


def periods_today(state: State, pupil: str) -> int:
    """Those that are used or open, and those that the rest has yet to open today."""
    since, last_chance = long_rest_since(state, pupil), _last_chance(state, pupil)
    allowed = training.periods_allowed(since, last_chance, state.rules.training)
    return max(allowed, periods_used(state, pupil))


def long_rest_since(state: State, pupil: str) -> int | None:
    """When their own rest began, which for a latecomer is after the party's."""
    resting = lessons.long_resting(state, pupil)
    return began_at(*resting) if resting else None


def _last_chance(state: State, pupil: str) -> int:
    midnight = state.one(WorldTime).calendar.next(0, after=state.now)
    resting = lessons.long_resting(state, pupil)
    return (min(midnight, ends_at(*resting)) if resting else midnight) - 1


def periods_used(state: State, pupil: str) -> int:
    calendar = state.one(WorldTime).calendar
    return training.periods_used(last_day(state, pupil), state.now, calendar)


def last_day(state: State, pupil: str) -> TrainingDay | None:
    trained = state.get(TrainingDays, pupil)
    return trained.last if trained else None


def mark_used(tx: Transaction, pupil: str, periods: int) -> None:
    """So many of today's periods are now used, in all. A long advance keeps only its last day."""
    trained = tx.get(TrainingDays, pupil) or TrainingDays(id=pupil)
    tx.put(trained.using(periods, tx.now, tx.one(WorldTime).calendar, new_key=str(tx.seq)))


@calendar_shifted.connect
def _keep_pace(tx: Transaction, shift: int) -> None:
    tx.put(*[trained.shifted(shift) for trained in tx.all(TrainingDays).values()])
