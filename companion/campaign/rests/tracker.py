"""The rest tracker's view of each rest under way."""

from companion.campaign.engine.state import State
from companion.campaign.engine.users import User
from companion.campaign.engine.views import Entry, section, shared
from companion.campaign.rests.party import end_times, name_of, party
from companion.campaign.rests.passing import require_time_left
from companion.campaign.rests.tasks import task_test
from companion.campaign.roster import Character, find_character
from companion.rules.refusal import why_not
from companion.rules.rests import camping, tasks
from companion.rules.rests.rest import Duty, Rest, Rester, counts_as_short, ends_at, penalty
from companion.rules.rests.terms import Task
from companion.rules.text import text

Chances = dict[Task, dict[str, float]]


@section("rests", of=Rest, steady=True)
def view(state: State, user: User, key: str) -> Entry | None:
    rest = state.get(Rest, key)
    if rest is None:
        return None
    # Odds would give a sheet away, so users get those of their own characters alone.
    own = sorted(each.id for each in state.all(Character).values() if each.answers_to(user))
    entry = _in_full(state, rest)
    return entry | {
        "members": [each | {"mine": each["character"] in own} for each in entry["members"]],
        "tasks": [
            task | {"odds": {who: task["odds"][who] for who in own if who in task["odds"]}}
            for task in entry["tasks"]
        ],
    }


@shared
def _in_full(state: State, rest: Rest) -> Entry:
    """The entry with everyone's odds, and before anyone is marked as the user's own."""
    resters, duties = party(state, rest), list(tasks.duties(rest))
    chances = _chances(state, rest, {duty.task for duty in duties})
    return {
        "id": rest.id,
        "kind": rest.kind,
        "site": rest.site,
        "site_name": rest.place.name,
        "started_at": rest.started_at,
        "ends_at": max(end_times(state, rest).values()),
        "full_ends_at": rest.full_ends_at,
        "camp": camping.describe(rest.camp.quality) if rest.camp else None,
        "benefit": rest.benefit.text if rest.benefit else None,
        "days": _days(rest, state.now),
        "advance_blocked": why_not(require_time_left, state, rest),
        "members": [_member(state, rest, rester) for rester in resters.values()],
        "tasks": [_task(state, rest, resters, duty, chances[duty.task]) for duty in duties],
    }


def _days(rest: Rest, now: int) -> list[Entry]:
    return [
        {
            "starts_at": rest.day_starts_at(day),
            "ends_at": min(rest.day_starts_at(day + 1), rest.full_ends_at),
            "today": day == rest.day(now),
        }
        for day in range(rest.day(rest.full_ends_at - 1) + 1)
    ]


def _member(state: State, rest: Rest, rester: Rester) -> Entry:
    character, end = find_character(state, rester.id), ends_at(rest, rester)
    cost = penalty(rest, rester, state.now)
    gives = "short" if counts_as_short(rest, state.now) else "nothing"
    return {
        "character": rester.id,
        "name": character.name,
        "ends_at": end,
        "remaining": 0 if rester.ready else max(0, end - state.now),
        "ready": rester.ready,
        "penalty": cost.value if cost else 0,
        "shortened_by": rester.shortened_by,
        "disturbed": rester.disturbed,
        "if_interrupted": text(f"rest.if_interrupted.{gives}"),
    }


def _chances(state: State, rest: Rest, offered: set[Task]) -> Chances:
    characters = [key for key, each in state.all(Character).items() if not each.sheet.npc]
    return {
        task: {key: float(task_test(state, rest, task, key).chance()) for key in characters}
        for task in offered
    }


def _task(
    state: State, rest: Rest, resters: tasks.Party, duty: Duty, chances: dict[str, float]
) -> Entry:
    planned = next((plan.character for plan in rest.plans if plan.duty == duty), None)
    return {
        "task": duty.task,
        "patient": duty.patient,
        "dc": rest.rules.tasks[duty.task].dc,
        "blocked": why_not(tasks.require_open, rest, resters, duty, state.now),
        "settled": tasks.next_chance(rest, resters, duty, state.now) is None,
        "planned": {"character": planned, "name": name_of(state, planned)} if planned else None,
        "odds": {key: chance for key, chance in chances.items() if tasks.may_do(duty, key)},
    }
