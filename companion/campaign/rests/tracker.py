"""What the rest tracker shows. Odds take in every character, so an open tracker asks for those."""

from typing_extensions import TypedDict

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import NoArguments, anyone, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import section, shared
from companion.campaign.party.roster import Character, find_character
from companion.campaign.rests.party import name_of, party
from companion.campaign.rests.passing import require_time_left
from companion.campaign.rests.tasks import task_test
from companion.rules.fields import Seconds
from companion.rules.refusal import why_not
from companion.rules.rests import camping, tasks
from companion.rules.rests.rest import Duty, Rest, Rester, counts_as_short, ends_at, penalty
from companion.rules.rests.settings import Kind, Task
from companion.rules.text import Text, text


class RestDay(TypedDict):
    starts_at: Seconds
    ends_at: Seconds
    today: bool


class RestMember(TypedDict):
    character: str
    name: str
    mine: bool
    """Whether the user may act for them."""
    ends_at: Seconds
    remaining: int
    ready: bool
    """Their time is up, and the rest waits for `rest.finish`."""
    penalty: int
    """What resting costs them on every d20 test now, or 0."""
    shortened_by: tuple[Task, ...]
    disturbed: bool
    """They are being asked whether to rest on."""
    if_interrupted: Text


class RestPlanner(TypedDict):
    character: str
    name: str


class RestTask(TypedDict):
    task: Task
    patient: str | None
    """Who is treated or endures. Null for cooking."""
    dc: int
    blocked: Text | None
    settled: bool
    """There is nothing more to win by it."""
    planned: RestPlanner | None


class RestView(TypedDict):
    """A rest under way, which everyone sees."""

    id: str
    kind: Kind
    site: str
    site_name: str
    started_at: Seconds
    ends_at: Seconds
    full_ends_at: Seconds
    """When it would end if no task shortened it."""
    camp: Text | None
    benefit: str | None
    """The text of the inn's benefit."""
    days: list[RestDay]
    advance_blocked: Text | None
    members: list[RestMember]
    tasks: list[RestTask]


@section("rests", of=Rest, steady=True)
def view(state: State, user: User, key: str) -> RestView | None:
    rest = state.get(Rest, key)
    if rest is None:
        return None
    entry = _for_anyone(state, rest)
    members = [
        each | {"mine": find_character(state, each["character"]).answers_to(user)}
        for each in entry["members"]
    ]
    return entry | {"members": members}


@shared
def _for_anyone(state: State, rest: Rest) -> RestView:
    resters, now = party(state, rest), state.now
    members = [_member(state, rest, rester, now) for rester in resters.values()]
    return {
        "id": rest.id,
        "kind": rest.kind,
        "site": rest.site,
        "site_name": rest.place.name,
        "started_at": rest.started_at,
        "ends_at": max(member["ends_at"] for member in members),
        "full_ends_at": rest.full_ends_at,
        "camp": camping.describe(rest.camp.quality) if rest.camp else None,
        "benefit": rest.benefit.text if rest.benefit else None,
        "days": _days(rest, now),
        "advance_blocked": why_not(require_time_left, state, rest),
        "members": members,
        "tasks": [_task(state, rest, resters, duty, now) for duty in tasks.duties(rest)],
    }


def _days(rest: Rest, now: int) -> list[RestDay]:
    return [
        {
            "starts_at": rest.day_starts_at(day),
            "ends_at": min(rest.day_starts_at(day + 1), rest.full_ends_at),
            "today": day == rest.day(now),
        }
        for day in range(rest.day(rest.full_ends_at - 1) + 1)
    ]


def _member(state: State, rest: Rest, rester: Rester, now: int) -> RestMember:
    character, end = find_character(state, rester.id), ends_at(rest, rester)
    cost = penalty(rest, rester, now)
    gives = "short" if counts_as_short(rest, now) else "nothing"
    return {
        "character": rester.id,
        "name": character.name,
        "mine": False,
        "ends_at": end,
        "remaining": 0 if rester.ready else max(0, end - now),
        "ready": rester.ready,
        "penalty": cost.value if cost else 0,
        "shortened_by": rester.shortened_by,
        "disturbed": rester.disturbed,
        "if_interrupted": text(f"rest.if_interrupted.{gives}"),
    }


def _task(state: State, rest: Rest, resters: tasks.Party, duty: Duty, now: int) -> RestTask:
    planned = next((plan.character for plan in rest.plans if plan.duty == duty), None)
    return {
        "task": duty.task,
        "patient": duty.patient,
        "dc": rest.rules.tasks[duty.task].dc,
        "blocked": why_not(tasks.require_open, rest, resters, duty, now),
        "settled": tasks.next_chance(rest, resters, duty, now) is None,
        "planned": {"character": planned, "name": name_of(state, planned)} if planned else None,
    }


class RestTaskOdds(TypedDict):
    task: Task
    patient: str | None
    odds: dict[str, float]
    """The chance of each of the sender's characters who may attempt it."""


class RestOdds(TypedDict):
    rests: dict[str, list[RestTaskOdds]]
    """Each rest's tasks that are not `settled`."""


@query("rest.odds", allow=anyone)
def odds(tx: Transaction, args: NoArguments) -> RestOdds:
    """Read the chances of the sender's characters at each task that can still be won."""
    # Odds would give a sheet away, so users get those of their own characters alone.
    own = sorted(
        key for key, character in tx.all(Character).items() if character.adventures_for(tx.user)
    )
    return {"rests": {key: _odds(tx, rest, own) for key, rest in tx.all(Rest).items()}}


def _odds(state: State, rest: Rest, characters: list[str]) -> list[RestTaskOdds]:
    resters, now = party(state, rest), state.now
    left = [d for d in tasks.duties(rest) if tasks.next_chance(rest, resters, d, now) is not None]
    chances = {
        task: {key: float(task_test(state, rest, task, key).chance()) for key in characters}
        for task in {duty.task for duty in left}
    }
    return [
        {
            "task": duty.task,
            "patient": duty.patient,
            "odds": {key: chances[duty.task][key] for key in characters if tasks.may_do(duty, key)},
        }
        for duty in left
    ]
