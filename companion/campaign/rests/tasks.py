"""Cooking, treating and enduring: by hand, or each day by plan."""

from collections.abc import Iterator
from functools import partial

from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import d20_test
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.schedule import Due, Priority, falls_due
from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import Character, owner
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
from companion.rules.d20 import D20Test
from companion.rules.fields import Id, Seconds
from companion.rules.report import Report
from companion.rules.rests import tasks
from companion.rules.rests.rest import Duty, Plan, Rest, Rester
from companion.rules.rests.settings import Task, in_seconds
from companion.rules.text import Text, length, text


class DoTask(ForMember):
    task: Task
    patient: Id | None = None


class RestTaskResult(TypedDict):
    success: bool
    ends_at: dict[str, Seconds]
    """When each member's rest now ends."""


@command("rest.task", allow=owner)
def do_task(tx: Transaction, args: DoTask) -> RestTaskResult:
    """Attempt one of the day's tasks. Any character may cook or treat, resting or not."""
    rest, duty = _find_duty(tx, args)
    tasks.require_open(rest, party(tx, rest), duty, tx.now)
    return _attempt(tx, rest, duty, args.character)


class PlanTask(DoTask):
    planned: bool = True


@command("rest.plan", allow=owner)
def plan_task(tx: Transaction, args: PlanTask) -> None:
    """Take a task on for every day that it is open, or give it up."""
    rest, duty = _find_duty(tx, args)
    plan = Plan(duty=duty, character=args.character)
    if args.planned:
        tasks.beneficiaries(rest, party(tx, rest), duty, tx.now)
        plans = (*(each for each in rest.plans if each.duty != duty), plan)
    else:
        plans = tuple(each for each in rest.plans if each != plan)
    tx.put(rest.but(plans=plans))


@falls_due
def planned_tasks(tx: Transaction) -> Iterator[Due]:
    for rest in tx.all(Rest).values():
        resters = party(tx, rest)
        # Enduring comes first, so that a day won by it helps that day's cooking and treating.
        for plan in sorted(rest.plans, key=lambda plan: plan.duty.task != "enduring"):
            time = tasks.next_chance(rest, resters, plan.duty, tx.now)
            if time is not None and tx.get(Character, plan.character):
                yield Due(time, partial(_carry_out, tx, rest, plan), Priority.LAST)


def task_test(state: State, rest: Rest, task: Task, character: str) -> D20Test:
    rules = rest.rules.tasks[task]
    return d20_test(state, character, rest_check(state, rules.skill, rules.dc))


def _find_duty(tx: Transaction, args: DoTask) -> tuple[Rest, Duty]:
    rest = join_rest(tx, args.rest)
    duty = tasks.duty_of(args.task, args.character, args.patient)
    if duty.patient:
        member(tx, rest, duty.patient)
    return rest, duty


def _carry_out(tx: Transaction, rest: Rest, plan: Plan) -> None:
    _attempt(tx, rest, plan.duty, plan.character)


def _attempt(tx: Transaction, rest: Rest, duty: Duty, character: str) -> RestTaskResult:
    helped = tasks.beneficiaries(rest, party(tx, rest), duty, tx.now)
    roll = task_test(tx, rest, duty.task, character).roll(tx.dice)
    rest = tasks.attempted(rest, duty, tx.now)
    tx.put(rest)
    if roll.success:
        tx.put(*(tasks.succeeded(rest, rester, duty.task, tx.now) for rester in helped))
    headline = text(
        f"task.{duty.task}",
        name=name_of(tx, character),
        patient=name_of(tx, duty.patient or character),
        day=rest.day(tx.now) + 1,
    )
    verdict = _reward(tx, rest, duty.task, helped) if roll.success else text("task.failed")
    tx.tell(Report(text=headline, details=(verdict,), rolls=(roll,), character=character))
    return {"success": bool(roll.success), "ends_at": end_whoever_is_due(tx, rest)}


def _reward(state: State, rest: Rest, task: Task, helped: list[Rester]) -> Text:
    if task == "enduring":
        return text("task.endured")
    saved = length(in_seconds(rest.place.shortened_by_hours))
    return text("task.shortened", length=saved, names=names(state, (each.id for each in helped)))
