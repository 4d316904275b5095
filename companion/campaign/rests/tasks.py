"""Cooking, treating and enduring: by hand, or each day by plan."""

from collections.abc import Iterator
from functools import partial

from companion.campaign.circumstances import d20_test
from companion.campaign.engine.commands import Result, command
from companion.campaign.engine.schedule import Due, Priority, falls_due
from companion.campaign.engine.state import State
from companion.campaign.engine.turn import Turn
from companion.campaign.rests.ending import end_whoever_is_due
from companion.campaign.rests.party import (
    ForMember,
    join_rest,
    member,
    name_of,
    names,
    party,
    rest_check,
)
from companion.campaign.roster import Character, owner
from companion.rules.d20 import D20Test
from companion.rules.fields import Id
from companion.rules.report import Report
from companion.rules.rests import tasks
from companion.rules.rests.rest import Duty, Plan, Rest, Rester
from companion.rules.rests.terms import Task, in_seconds
from companion.rules.text import Text, length, text


class DoTask(ForMember):
    task: Task
    patient: Id | None = None


@command("rest.task", allow=owner)
def do_task(turn: Turn, args: DoTask) -> Result:
    """Attempt one of the day's tasks. Any character may cook or treat, resting or not."""
    rest, duty = _find_duty(turn, args)
    tasks.require_open(rest, party(turn, rest), duty, turn.now)
    return _attempt(turn, rest, duty, args.character)


class PlanTask(DoTask):
    planned: bool = True


@command("rest.plan", allow=owner)
def plan_task(turn: Turn, args: PlanTask) -> None:
    """Take a task on for every day that it is open, or give it up."""
    rest, duty = _find_duty(turn, args)
    plan = Plan(duty=duty, character=args.character)
    if args.planned:
        tasks.beneficiaries(rest, party(turn, rest), duty, turn.now)
        plans = (*(each for each in rest.plans if each.duty != duty), plan)
    else:
        plans = tuple(each for each in rest.plans if each != plan)
    turn.put(rest.but(plans=plans))


@falls_due
def planned_tasks(turn: Turn) -> Iterator[Due]:
    for rest in turn.all(Rest).values():
        resters = party(turn, rest)
        # Enduring comes first, so that a day won by it helps that day's cooking and treating.
        for plan in sorted(rest.plans, key=lambda plan: plan.duty.task != "enduring"):
            time = tasks.next_chance(rest, resters, plan.duty, turn.now)
            if time is not None and turn.get(Character, plan.character):
                yield Due(time, partial(_carry_out, turn, rest, plan), Priority.LAST)


def task_test(state: State, rest: Rest, task: Task, character: str) -> D20Test:
    rules = rest.rules.tasks[task]
    return d20_test(state, character, rest_check(state, rules.skill, rules.dc))


def _find_duty(turn: Turn, args: DoTask) -> tuple[Rest, Duty]:
    rest = join_rest(turn, args.rest)
    duty = tasks.duty_of(args.task, args.character, args.patient)
    if duty.patient:
        member(turn, rest, duty.patient)
    return rest, duty


def _carry_out(turn: Turn, rest: Rest, plan: Plan) -> None:
    _attempt(turn, rest, plan.duty, plan.character)


def _attempt(turn: Turn, rest: Rest, duty: Duty, character: str) -> Result:
    helped = tasks.beneficiaries(rest, party(turn, rest), duty, turn.now)
    roll = task_test(turn, rest, duty.task, character).roll(turn.dice)
    rest = tasks.attempted(rest, duty, turn.now)
    turn.put(rest)
    if roll.success:
        turn.put(*(tasks.succeeded(rest, rester, duty.task, turn.now) for rester in helped))
    headline = text(
        f"task.{duty.task}",
        name=name_of(turn, character),
        patient=name_of(turn, duty.patient or character),
        day=rest.day(turn.now) + 1,
    )
    verdict = _reward(turn, rest, duty.task, helped) if roll.success else text("task.failed")
    turn.tell(Report(text=headline, details=(verdict,), rolls=(roll,), character=character))
    return {"success": roll.success, "ends_at": end_whoever_is_due(turn, rest)}


def _reward(state: State, rest: Rest, task: Task, helped: list[Rester]) -> Text:
    if task == "enduring":
        return text("task.endured")
    saved = length(in_seconds(rest.place.shortened_by_hours))
    return text("task.shortened", length=saved, names=names(state, (each.id for each in helped)))
