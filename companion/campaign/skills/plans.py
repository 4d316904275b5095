"""Training by plan: the clock rolls each period, and one summary tells of them all."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from companion.campaign.checks.rolling import confide
from companion.campaign.clock.world_time import WorldTime
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.schedule import Due, Priority, falls_due, time_reached
from companion.campaign.engine.events.signals import (
    calendar_shifted,
    character_removed,
    outcomes_undone,
    time_passed,
)
from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import (
    Character,
    ForCharacter,
    find_character,
    find_living,
    is_living,
    knows_of,
    owner,
)
from companion.campaign.skills.diary import note
from companion.campaign.skills.experience import earn, level_in, news_of, skill_changed, skill_name
from companion.campaign.skills.lessons import (
    Course,
    TrainingPlan,
    lesson_for,
    long_rest,
    long_resting,
)
from companion.campaign.skills.training import last_day, long_rest_since, mark_used, require_course
from companion.rules import training
from companion.rules.clock import Calendar, Clock
from companion.rules.fields import Seconds
from companion.rules.refusal import Refusal
from companion.rules.rests.rest import Rester, ends_at
from companion.rules.skills import Experience
from companion.rules.text import text
from companion.rules.training import Periods


class Plan(Course, ForCharacter):
    periods: Periods | None = None
    """The most in a day. Left out, it is as many as each day allows."""
    keep_on: bool = False
    """Whether it goes on after the long rest that it is made in."""


@command("training.plan", allow=owner, sets=True)
def plan_training(tx: Transaction, args: Plan) -> None:
    """Train each day as the clock moves. One made in a long rest ends with it, unless kept on."""
    pupil, rules = find_living(tx, args.character), tx.rules.training
    require_course(tx, pupil, args)
    skill = skill_name(tx, args.skill)
    most = max(rules.periods, rules.periods_in_long_rest)
    if args.periods and args.periods > most:
        raise Refusal("training.too_many_periods", most=most)
    if _mastered(tx, pupil.id, args.skill):
        raise Refusal("training.mastered", skill=skill)
    rest = None if args.keep_on else long_rest(tx, pupil.id)
    longest = rules.longest_plan_days * tx.one(WorldTime).calendar.day_seconds
    tx.rely_on(tx.one(Clock), *filter(None, [rest and tx.get(Rester, pupil.id)]))
    plan = TrainingPlan(
        id=pupil.id,
        course=_course_of(tx, args),
        periods=args.periods or most,
        rest=rest.id if rest else None,
        ends_at=Seconds(tx.now + longest),
    )
    tx.put(plan)
    tx.tell(news_of(pupil, text("training.planned", name=pupil.name, skill=skill)))


def _course_of(tx: Transaction, args: Plan) -> Course:
    """A player cannot name an ally who is hidden from them, so leaving one out drops nobody."""
    course = Course(**{field: getattr(args, field) for field in Course.model_fields})
    plan = tx.get(TrainingPlan, args.character)
    if not (plan and plan.course.skill == course.skill and in_force(tx, plan)):
        return course
    kept = plan.course
    if kept.helper and not (course.helper or knows_of(tx, tx.user, kept.helper)):
        course = course.but(helper=kept.helper, help=kept.help)
    if kept.trainer and not (course.trainer or knows_of(tx, tx.user, kept.trainer)):
        course = course.but(trainer=kept.trainer)
    return course


@command("training.drop_plan", allow=owner)
def drop_plan(tx: Transaction, args: ForCharacter) -> None:
    """Stop training by plan."""
    if tx.get(TrainingPlan, args.character):
        pupil = find_character(tx, args.character)
        tx.remove(TrainingPlan, pupil.id)
        tx.tell(news_of(pupil, text("training.plan_dropped", name=pupil.name)))


def in_force(state: State, plan: TrainingPlan) -> bool:
    if state.now >= plan.ends_at or plan.course.skill not in state.rules.skills:
        return False
    if not is_living(state, plan.id) or _mastered(state, plan.id, plan.course.skill):
        return False
    rest = long_rest(state, plan.id) if plan.rest else None
    return plan.rest == (rest.id if rest else None)


def end_of(state: State, plan: TrainingPlan) -> Seconds:
    resting = long_resting(state, plan.id) if plan.rest else None
    return min(plan.ends_at, ends_at(*resting)) if resting else plan.ends_at


class _Sitting(NamedTuple):
    """The periods that a plan has next."""

    plan: TrainingPlan
    time: int
    used: int
    """How many of that day's periods are used by then."""
    periods: int


@falls_due
def planned_periods(tx: Transaction) -> Iterator[Due]:
    """One event for all who train at the same moment, so that a long advance stays quick."""
    now, calendar = tx.now, tx.one(WorldTime).calendar
    plans = (plan for _, plan in sorted(tx.all(TrainingPlan).items()) if in_force(tx, plan))
    # A rest that ends first is run first, and then this is asked again.
    sittings = (_next_sitting(tx, plan, now, calendar) for plan in plans)
    if coming := [each for each in sittings if each.time < each.plan.ends_at]:
        first = min(each.time for each in coming)
        due = [each for each in coming if each.time == first]
        yield Due(first, partial(_carry_out, tx, due), Priority.LAST)


def _next_sitting(state: State, plan: TrainingPlan, now: int, calendar: Calendar) -> _Sitting:
    rules, last = state.rules.training, last_day(state, plan.id)
    since, used = long_rest_since(state, plan.id), training.periods_used(last, now, calendar)
    tomorrow = calendar.next(0, after=max(now, last.at) if last else now)
    opens = now if since is None else training.extra_periods_open_at(since, rules)
    for time in (now, opens) if now < opens < tomorrow else (now,):
        allowed = min(plan.periods, training.periods_allowed(since, time, rules))
        if used < allowed:
            return _Sitting(plan, time, used, allowed - used)
    allowed = min(plan.periods, training.periods_allowed(since, tomorrow, rules))
    return _Sitting(plan, tomorrow, 0, allowed)


def _carry_out(tx: Transaction, sittings: list[_Sitting]) -> None:
    for sitting in sittings:
        if not in_force(tx, sitting.plan):  # its rest ran out while rests were switched off
            _end(tx, sitting.plan)
            continue
        trained = _train(tx, sitting.plan, sitting.periods)
        mark_used(tx, sitting.plan.id, sitting.used + trained)


def _train(tx: Transaction, plan: TrainingPlan, periods: int) -> int:
    """Return how many periods it took, which is fewer if the skill is mastered."""
    pupil, skill = find_character(tx, plan.id), plan.course.skill
    tx.rely_on(plan)
    lesson = None
    for period in range(1, periods + 1):
        lesson = lesson or lesson_for(tx, plan.id, plan.course)
        rolls, xp = lesson.roll(tx, pupil.id)
        levels = earn(tx, pupil, skill, xp)
        note(tx, plan.id, skill, rolls, xp, levels)
        if levels:
            lesson = None  # the bonus has changed, and a trainer may have been outgrown
            if _mastered(tx, plan.id, skill):
                _end(tx, plan)
                return period
    return periods


def _mastered(state: State, pupil: str, skill: str) -> bool:
    return level_in(state, pupil, skill) == len(state.rules.mastery.levels)


@time_passed.connect
def _clear_finished(tx: Transaction) -> None:
    for plan in list(tx.all(TrainingPlan).values()):
        if not in_force(tx, plan):
            _end(tx, plan)


def _end(tx: Transaction, plan: TrainingPlan) -> None:
    """Its player is told, unless they are just being told that its rest is over."""
    tx.remove(TrainingPlan, plan.id)
    if earned := tx.get(Experience, plan.id):  # it may have ended at mastery
        tx.rely_on(earned, part=f"xp.{plan.course.skill}")
    was_resting = plan.rest and tx.rules.subjects.rests and tx.committed.get(Rester, plan.id)
    if was_resting and not long_rest(tx, plan.id):
        return
    pupil, skill = find_character(tx, plan.id), tx.rules.skills.get(plan.course.skill)
    said = text("training.plan_lost", name=pupil.name)
    if skill:
        said = text("training.plan_ended", name=pupil.name, skill=skill.name)
    confide(tx, pupil, said)


@skill_changed.connect
def _end_at_mastery(tx: Transaction, pupil: str, skill: str) -> None:
    plan = tx.get(TrainingPlan, pupil)
    if plan and plan.course.skill == skill and _mastered(tx, pupil, skill):
        _end(tx, plan)


@outcomes_undone.connect
def _tell_what_was_missed(tx: Transaction) -> None:
    """An undo catches nothing up."""
    calendar, now = tx.one(WorldTime).calendar, time_reached(tx, "skills")
    for plan in tx.changed(TrainingPlan):
        first = tx.undone_since.get((plan.stored_as, plan.id))
        if not (first and first.at < now and (pupil := tx.get(Character, plan.id))):
            continue
        if not in_force(tx, plan):
            confide(tx, pupil, text("training.plan_cannot_go_on", name=pupil.name))
        elif calendar.day(first.at) + 1 < calendar.day(now):
            confide(tx, pupil, text("training.plan_not_made_up", name=pupil.name))


@character_removed.connect
def _forget(tx: Transaction, character: str) -> None:
    tx.remove(TrainingPlan, character)


@calendar_shifted.connect
def _keep_pace(tx: Transaction, shift: int) -> None:
    tx.put(*[plan.but(ends_at=plan.ends_at + shift) for plan in tx.all(TrainingPlan).values()])
