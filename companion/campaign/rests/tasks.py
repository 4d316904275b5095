"""Cooking, treating and enduring: by hand, or each day by plan."""

from collections.abc import Iterator
from functools import partial

from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import d20_test
from companion.campaign.checks.rolling import confide, find_ally, tell_openly
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.schedule import Due, Priority, falls_due
from companion.campaign.engine.log.parts import undone_in_parts
from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE
from companion.campaign.party.roster import (
    find_character,
    find_living,
    is_conscious,
    is_living,
    knows_of,
    owner,
)
from companion.campaign.rests.ending import end_whoever_is_due
from companion.campaign.rests.party import (
    ForMember,
    audience_of,
    dice_of,
    join_rest,
    living_party,
    member,
    name_of,
    names,
    party_in_sight,
    rest_check,
    seen_to_start,
)
from companion.rules.checks import ability_of
from companion.rules.d20 import BonusDice, D20Test
from companion.rules.fields import Id, Seconds
from companion.rules.refusal import Refusal
from companion.rules.report import Report
from companion.rules.rests import tasks
from companion.rules.rests.rest import Duty, Plan, Rest, Rester, TaskAids
from companion.rules.rests.settings import Task
from companion.rules.text import Text, length, text

undone_in_parts(Rest, "attempts.*", "plans")


class DoTask(TaskAids, ForMember):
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
    _require_able(tx, args)
    tasks.require_open(rest, party_in_sight(tx, rest, tx.user), duty, tx.now)
    return _attempt(tx, rest, duty, args.character, args.aids)


class PlanTask(DoTask):
    planned: bool = True


@command("rest.plan", allow=owner)
def plan_task(tx: Transaction, args: PlanTask) -> None:
    """Take a task on for every day that it is open, or give it up.

    One that cannot succeed is refused.
    """
    rest, duty = _find_duty(tx, args)
    aids, helper = args.aids, planned_helper(rest, duty, args.character)
    if helper and not (aids.helper or (knows_of(tx, tx.user, helper) and is_conscious(tx, helper))):
        aids = aids.but(helper=helper)  # their form cannot show one who is hidden or down
    plan = Plan(duty=duty, character=args.character, aids=aids)
    if args.planned:
        _require_able(tx, args)
        tasks.beneficiaries(rest, party_in_sight(tx, rest, tx.user), duty, tx.now)
        require_hope(tx, rest, duty, args.character, args.aids)
        plans = (*(each for each in rest.plans if each.duty != duty), plan)
    else:
        plans = tuple(
            each for each in rest.plans if (each.duty, each.character) != (duty, plan.character)
        )
    tx.put(rest.but(plans=plans))
    for dropped in rest.plans:
        if dropped.duty == duty and dropped not in plans:
            tell_of_dropping(tx, dropped, plan if args.planned else None)


def tell_of_dropping(tx: Transaction, dropped: Plan, instead: Plan | None = None) -> None:
    """Someone's plan has been given up or taken over. A mere change of aids is no news."""
    if not is_living(tx, dropped.character) or (instead and instead.character == dropped.character):
        return
    character, duty = find_character(tx, dropped.character), dropped.duty
    patient = name_of(tx, duty.patient or character.id)
    said = text(f"task.dropped.{duty.task}", name=character.name, patient=patient)
    taken = (text("task.taken_over", name=name_of(tx, instead.character)),) if instead else ()
    confide(tx, character, said, taken)


@falls_due
def planned_tasks(tx: Transaction) -> Iterator[Due]:
    for rest in tx.all(Rest).values():
        resters = living_party(tx, rest)
        # Enduring comes first, so that a day won by it helps that day's cooking and treating.
        for plan in sorted(rest.plans, key=lambda plan: plan.duty.task != "enduring"):
            time = tasks.next_chance(rest, resters, plan.duty, tx.now)
            if time is not None and is_conscious(tx, plan.character):
                yield Due(time, partial(_carry_out, tx, rest, plan), Priority.LAST)


def task_test(
    state: State, rest: Rest, task: Task, character: str, aids: TaskAids, *, penalized: bool = True
) -> D20Test:
    rules = rest.rules.tasks[task]
    check = rest_check(state, rules.skill, rules.dc, aids.tool).but(helped=bool(aids.helper))
    test = d20_test(state, character, check, penalized=penalized, helper=aids.helper)
    if not aids.bonus_die:
        return test
    bonus = BonusDice(cause=text("cause.bonus_die"), formula=aids.bonus_die)
    return test.but(bonus_dice=(*test.bonus_dice, bonus))


def require_hope(state: State, rest: Rest, duty: Duty, character: str, aids: TaskAids) -> None:
    """Refuse what no roll can win, unless a planned Enduring may yet lift the penalty."""
    endures = duty.task != "enduring" and any(
        plan.duty == Duty(task="enduring", patient=character) for plan in rest.plans
    )
    if not task_test(state, rest, duty.task, character, aids, penalized=not endures).chance():
        dc = rest.rules.tasks[duty.task].dc
        raise Refusal("rest.hopeless", name=name_of(state, character), dc=dc)


def planned_helper(rest: Rest, duty: Duty, character: str) -> str | None:
    own = (plan for plan in rest.plans if (plan.duty, plan.character) == (duty, character))
    return next((plan.aids.helper for plan in own), None)


def _find_duty(tx: Transaction, args: DoTask) -> tuple[Rest, Duty]:
    rest = join_rest(tx, args.rest)
    duty = tasks.duty_of(args.task, args.character, args.patient)
    if duty.patient:
        member(tx, rest, duty.patient)
    if args.helper:
        kept = planned_helper(rest, duty, args.character)
        find_ally(tx, args.helper, find_character(tx, args.character), kept)
    return rest, duty


def require_conscious(state: State, *workers: str | None) -> None:
    for key in filter(None, workers):
        if (worker := find_living(state, key)).sheet.down:
            raise Refusal("rest.worker_down", name=worker.name)


def _require_able(state: State, args: DoTask) -> None:
    require_conscious(state, args.character, args.helper)
    if args.patient:
        find_living(state, args.patient)


def _carry_out(tx: Transaction, rest: Rest, plan: Plan) -> None:
    helper_left = plan.aids.helper and not is_conscious(tx, plan.aids.helper)
    aids = plan.aids.but(helper=None) if helper_left else plan.aids
    tx.rely_on(rest, part="plans")
    _attempt(tx, rest, plan.duty, plan.character, aids, planned=True)


def _attempt(
    tx: Transaction,
    rest: Rest,
    duty: Duty,
    character: str,
    aids: TaskAids,
    *,
    planned: bool = False,
) -> RestTaskResult:
    resters = living_party(tx, rest)
    helped = tasks.beneficiaries(rest, resters, duty, tx.now)
    working = (each for key, each in resters.items() if key in (character, aids.helper))
    tx.rely_on(*(each for each in working if each.endured_day == rest.day(tx.now)))
    roll = task_test(tx, rest, duty.task, character, aids).roll(dice_of(tx, character))
    rest = tasks.attempted(rest, duty, tx.now)
    tx.put(rest)
    if roll.success:
        tx.put(*(tasks.succeeded(rest, rester, duty.task, tx.now) for rester in helped))
    audience = audience_of(tx, (each.id for each in helped))  # it may serve only the hidden
    first_day = 0 if audience else rest.day(seen_to_start(tx, rest, ANYONE))
    headline = text(
        f"task.{duty.task}",
        name=name_of(tx, character),
        patient=name_of(tx, duty.patient or character),
        day=rest.day(tx.now) - first_day + 1,
    )
    if roll.success:
        verdict = _rewards(tx, rest, duty.task, helped)
    else:
        in_sight = resters if audience else party_in_sight(tx, rest, ANYONE)
        last = tasks.next_chance(rest, in_sight, duty, tx.now) is None
        verdict = [text("task.failed_last" if last else "task.failed")]
    help_given = (text("check.helped", name=name_of(tx, aids.helper)),) if aids.helper else ()
    details = (*help_given, *verdict)
    told = Report(
        text=headline, details=details, rolls=(roll,), character=character, audience=audience
    )
    ability = ability_of(rest_check(tx, rest.rules.tasks[duty.task].skill), tx.rules)
    told = told.but(summary_of=rest.id) if planned else told
    if audience:
        tx.tell(told)
    else:
        tell_openly(tx, told, find_character(tx, character), ability)
    ends = end_whoever_is_due(tx, rest)
    known = {key: end for key, end in ends.items() if knows_of(tx, tx.user, key)}
    return {"success": bool(roll.success), "ends_at": known}


def _rewards(state: State, rest: Rest, task: Task, helped: list[Rester]) -> list[Text]:
    if task == "enduring":
        return [text("task.endured")]
    by_saving: dict[int, list[str]] = {}
    for rester in helped:
        if saved := tasks.time_saved(rest, rester, task, state.now):
            by_saving.setdefault(saved, []).append(rester.id)
    return [
        text("task.shortened", length=length(saved), names=names(state, keys))
        for saved, keys in by_saving.items()
    ] or [text("task.failed_last")]
