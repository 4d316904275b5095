"""Enduring, Cooking and Medicine: what a party can do during a long rest."""

from collections.abc import Iterator, Mapping
from math import ceil

from companion.rules.fields import DAY, Seconds
from companion.rules.refusal import Refusal, why_not
from companion.rules.rests.rest import Duty, Rest, Rester, ends_at, is_resting
from companion.rules.rests.settings import Task
from companion.rules.text import moment

Party = Mapping[str, Rester]


def duty_of(task: Task, character: str, patient: str | None) -> Duty:
    """The duty that `character` takes on: one endures for oneself, and treats another."""
    if code := _wrong_patient(task, character, patient):
        raise Refusal(code)
    return Duty(task=task, patient={"enduring": character, "medicine": patient}.get(task))


def may_do(duty: Duty, character: str) -> bool:
    return _wrong_patient(duty.task, character, duty.patient) is None


def duties(rest: Rest) -> Iterator[Duty]:
    """Every duty that this rest could ever offer."""
    for task in ("cooking", "medicine", "enduring"):
        if why_not(_require_offered, rest, task) is None:
            patients = (None,) if task == "cooking" else rest.members
            yield from (Duty(task=task, patient=patient) for patient in patients)


def beneficiaries(rest: Rest, party: Party, duty: Duty, now: int) -> list[Rester]:
    """Those whom a success would help. Each reduction counts once for each character."""
    _require_offered(rest, duty.task)
    served = [party.get(duty.patient)] if duty.patient else list(party.values())
    resting = [each for each in served if each and is_resting(rest, each, now)]
    if not resting:
        raise Refusal("rest.nobody_resting")
    helped = [each for each in resting if duty.task not in each.shortened_by]
    if not helped:
        raise Refusal("rest.already_shortened")
    return helped


def require_open(rest: Rest, party: Party, duty: Duty, now: int) -> None:
    """Refuse unless the duty can be attempted now."""
    beneficiaries(rest, party, duty, now)
    today, opens = rest.day(now), _next_day_open(rest, party, duty, now)
    if today < _first_day(rest, party, duty):
        raise Refusal("rest.task_too_early", opens=moment(rest.day_starts_at(opens)))
    if today < opens:
        raise Refusal("rest.task_tried_today")


def next_chance(rest: Rest, party: Party, duty: Duty, now: int) -> Seconds | None:
    """When the duty can next be attempted, if that is before the rest ends."""
    try:
        helped = beneficiaries(rest, party, duty, now)
    except Refusal:
        return None
    time = Seconds(max(now, rest.day_starts_at(_next_day_open(rest, party, duty, now))))
    return time if any(time < ends_at(rest, each) for each in helped) else None


def attempted(rest: Rest, duty: Duty, now: int) -> Rest:
    """Note the day's one attempt."""
    return rest.but(attempts=rest.attempts | {duty.key: rest.day(now)})


def succeeded(rest: Rest, rester: Rester, task: Task, now: int) -> Rester:
    if task == "enduring":
        return rester.but(endured_day=rest.day(now))
    return rester.but(shortened_by=(*rester.shortened_by, task))


def time_saved(rest: Rest, rester: Rester, task: Task, now: int) -> int:
    """How much sooner a success ends their rest, which may have little left to take off."""
    return ends_at(rest, rester) - max(now, ends_at(rest, succeeded(rest, rester, task, now)))


def _wrong_patient(task: Task, character: str, patient: str | None) -> str | None:
    """The code of the refusal, if there is one."""
    if task != "medicine":
        return None if patient in (None, character) else "rest.patient_not_needed"
    if patient is None:
        return "rest.patient_needed"
    return "rest.own_patient" if patient == character else None


def _require_offered(rest: Rest, task: Task) -> None:
    if rest.kind != "long":
        raise Refusal("rest.tasks_need_long")
    if task != "enduring" and not rest.place.shortened_by_hours:
        raise Refusal("rest.cannot_shorten", site=rest.place.name)
    days = rest.rules.tasks[task].after_days
    if rest.day_starts_at(days) >= rest.full_ends_at:
        raise Refusal("rest.too_brief", days=days)


def _first_day(rest: Rest, party: Party, duty: Duty) -> int:
    """A latecomer must have rested the full days themselves."""
    days = rest.rules.tasks[duty.task].after_days
    return days + ceil(party[duty.patient].late_by / DAY) if days and duty.patient else days


def _next_day_open(rest: Rest, party: Party, duty: Duty, now: int) -> int:
    untried = rest.attempts.get(duty.key, -1) + 1
    return max(rest.day(now), _first_day(rest, party, duty), untried)
