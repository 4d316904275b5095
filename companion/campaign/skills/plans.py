"""Training by plan: the clock rolls each period, and one summary tells of them all."""

from collections.abc import Iterator
from functools import partial

from companion.campaign.clock import WorldTime
from companion.campaign.engine.commands import command
from companion.campaign.engine.schedule import Due, Priority, falls_due
from companion.campaign.engine.signals import calendar_shifted, character_removed, time_passed
from companion.campaign.engine.state import State
from companion.campaign.engine.turn import Turn
from companion.campaign.roster import ForCharacter, find_character, owner
from companion.campaign.skills.diary import note
from companion.campaign.skills.experience import earn, level_in, news_of, skill_name
from companion.campaign.skills.lessons import Course, lesson_for, long_rest
from companion.campaign.skills.training import (
    long_rest_since,
    periods_used,
    require_course,
    use_periods,
)
from companion.rules import training
from companion.rules.clock import Clock
from companion.rules.fields import Seconds
from companion.rules.record import Entity
from companion.rules.refusal import Refusal
from companion.rules.text import text
from companion.rules.training import Periods, TrainingDay


class TrainingPlan(Entity):
    stored_as = "training_plan"

    course: Course
    periods: int
    """The most in a day. Fewer are rolled on a day that allows fewer."""
    rest: str | None
    """The long rest that it ends with, if any."""
    ends_at: Seconds


class Plan(Course, ForCharacter):
    periods: Periods | None = None
    keep_on: bool = False


@command("training.plan", allow=owner)
def plan_training(turn: Turn, args: Plan) -> None:
    """Train each day as the clock moves. One made in a long rest ends with it, unless kept on."""
    pupil, rules = find_character(turn, args.character), turn.rules.training
    require_course(turn, pupil, args)
    skill = skill_name(turn, args.skill)
    most = max(rules.periods, rules.periods_in_long_rest)
    if args.periods and args.periods > most:
        raise Refusal("training.too_many_periods", most=most)
    if _mastered(turn, pupil.id, args.skill):
        raise Refusal("training.mastered", skill=skill)
    rest = long_rest(turn, pupil.id)
    longest = rules.longest_plan_days * turn.one(WorldTime).calendar.day_seconds
    turn.rely_on(turn.one(Clock))
    turn.put(
        TrainingPlan(
            id=pupil.id,
            course=Course(**{field: getattr(args, field) for field in Course.model_fields}),
            periods=args.periods or most,
            rest=rest.id if rest and not args.keep_on else None,
            ends_at=Seconds(turn.now + longest),
        )
    )
    turn.tell(news_of(pupil, text("training.planned", name=pupil.name, skill=skill)))


@command("training.drop_plan", allow=owner)
def drop_plan(turn: Turn, args: ForCharacter) -> None:
    """Stop training by plan."""
    if turn.get(TrainingPlan, args.character):
        pupil = find_character(turn, args.character)
        turn.remove(TrainingPlan, pupil.id)
        turn.tell(news_of(pupil, text("training.plan_dropped", name=pupil.name)))


def in_force(state: State, plan: TrainingPlan) -> bool:
    if state.now >= plan.ends_at or plan.course.skill not in state.rules.skills:
        return False
    rest = long_rest(state, plan.id) if plan.rest else None
    return plan.rest == (rest.id if rest else None)


@falls_due
def planned_periods(turn: Turn) -> Iterator[Due]:
    """One event for all who train at the same moment, so that a long advance stays quick."""
    plans = [plan for plan in turn.all(TrainingPlan).values() if in_force(turn, plan)]
    # A rest that ends first is run first, and then this is asked again.
    times = {plan.id: time for plan in plans if (time := _next_period(turn, plan)) < plan.ends_at}
    if times:
        first = min(times.values())
        due = sorted(
            (plan for plan in plans if times.get(plan.id) == first), key=lambda plan: plan.id
        )
        yield Due(first, partial(_carry_out, turn, due), Priority.LAST)


def _next_period(state: State, plan: TrainingPlan) -> int:
    rules, now = state.rules.training, state.now
    since, used = long_rest_since(state, plan.id), periods_used(state, plan.id)
    if used < min(plan.periods, training.periods_allowed(since, now, rules)):
        return now
    last = state.get(TrainingDay, plan.id)
    tomorrow = state.one(WorldTime).calendar.next(0, after=max(now, last.at) if last else now)
    if since is not None and used < min(plan.periods, rules.periods_in_long_rest):
        return min(tomorrow, training.extra_periods_open_at(since, rules))
    return tomorrow


def _carry_out(turn: Turn, plans: list[TrainingPlan]) -> None:
    for plan in plans:
        _train_for_the_day(turn, plan)


def _train_for_the_day(turn: Turn, plan: TrainingPlan) -> None:
    pupil, skill = find_character(turn, plan.id), plan.course.skill
    since = long_rest_since(turn, plan.id)
    allowed = training.periods_allowed(since, turn.now, turn.rules.training)
    periods = min(plan.periods, allowed) - periods_used(turn, plan.id)
    lesson, trained = None, 0
    while trained < periods:
        lesson = lesson or lesson_for(turn, plan.id, plan.course)
        rolls, xp = lesson.roll(turn.dice)
        levels = earn(turn, pupil, skill, xp)
        note(turn, plan.id, skill, rolls, xp, levels)
        trained += 1
        if levels:
            lesson = None  # the bonus has changed, and a trainer may have been outgrown
            if _mastered(turn, plan.id, skill):
                turn.remove(TrainingPlan, plan.id)
                break
    if trained:
        use_periods(turn, plan.id, trained)


def _mastered(state: State, pupil: str, skill: str) -> bool:
    return level_in(state, pupil, skill) == len(state.rules.mastery.levels)


@time_passed.connect
def _clear_finished(turn: Turn) -> None:
    for plan in list(turn.all(TrainingPlan).values()):
        if not in_force(turn, plan):
            turn.remove(TrainingPlan, plan.id)


@character_removed.connect
def _forget(turn: Turn, character: str) -> None:
    turn.remove(TrainingPlan, character)
    turn.rely_on_absence(TrainingPlan, character)  # so that no undo brings it back


@calendar_shifted.connect
def _keep_pace(turn: Turn, shift: int) -> None:
    turn.put(*[plan.but(ends_at=plan.ends_at + shift) for plan in turn.all(TrainingPlan).values()])
