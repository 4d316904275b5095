"""What the rest tracker shows."""

from typing_extensions import TypedDict

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.names import name_for
from companion.campaign.engine.viewing.views import section, shared
from companion.campaign.party.roster import find_character, is_conscious, is_living, knows_of
from companion.campaign.rests.combat import disturbance_of, is_asked
from companion.campaign.rests.party import (
    living_party,
    name_of,
    party,
    party_in_sight,
    seen_to_start,
)
from companion.campaign.rests.passing import require_time_left
from companion.campaign.rests.sites import (
    RestPlace,
    SiteChoices,
    benefits,
    place_of,
    site_choices,
    site_name,
)
from companion.rules.fields import Seconds
from companion.rules.refusal import why_not
from companion.rules.rests import camping, tasks
from companion.rules.rests.rest import (
    Duty,
    Plan,
    Rest,
    Rester,
    TaskAids,
    began_at,
    counts_as_short,
    ends_at,
    full_end,
    penalty,
)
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
    began_at: Seconds
    """Later than the rest's start, for a latecomer."""
    ends_at: Seconds
    full_ends_at: Seconds
    """When their rest would end if no task shortened it."""
    remaining: int
    ready: bool
    """Their time is up, and the rest waits for `rest.finish`."""
    penalty: int
    """What resting costs them on every d20 test now, or 0."""
    shortened_by: tuple[Task, ...]
    disturbed: bool
    """They are being asked whether to rest on."""
    in_combat: bool
    """A combat that disturbed them is still under way."""
    yet_to_camp: bool
    """Their camp check is awaited."""
    if_interrupted: Text


class RestPlanner(TypedDict):
    character: str
    name: str
    aids: TaskAids
    helper_name: str | None


class RestTask(TypedDict):
    task: Task
    patient: str | None
    """Who is treated or endures. Null for cooking."""
    dc: int
    blocked: Text | None
    settled: bool
    """There is nothing more to win by it."""
    planned: RestPlanner | None


class RestSpan(TypedDict):
    started_at: Seconds
    ends_at: Seconds
    full_ends_at: Seconds
    """When the last member's rest would end if no task shortened it."""
    days: list[RestDay]


class RestView(RestSpan):
    """A rest under way, which everyone sees."""

    id: str
    kind: Kind
    site: str
    site_name: Text | str
    camp: Text | None
    benefit: str | None
    """The text of the inn's benefit."""
    benefits: list[Text]
    """All that the inn gives, line by line."""
    place: RestPlace
    """The site and what goes with it, as `rest.move` takes them."""
    choices: SiteChoices | None
    """Where it can move, by the rules that it began under. Only a GM is sent it."""
    advance_blocked: Text | None
    members: list[RestMember]
    tasks: list[RestTask]


@section("rests", of=Rest, steady=True)
def view(state: State, user: User, key: str) -> RestView | None:
    """Everyone sees it, less those in it whom they may not know of."""
    rest = state.get(Rest, key)
    if rest is None:
        return None
    entry = _for_anyone(state, rest)
    members = [
        each | {"mine": find_character(state, each["character"]).answers_to(user)}
        for each in entry["members"]
        if name_for(user, each["name"])
    ]
    if not members:
        return None
    duties = entry["tasks"]
    if len(members) < len(entry["members"]) or rest.unseen_for:
        first = seen_to_start(state, rest, user)
        entry = {**entry, **_span(rest, members, first, state.now)}
        known = {None, *(each["character"] for each in members)}
        in_sight = party_in_sight(state, rest, user)
        seen = (duty for duty in tasks.duties(rest) if duty.patient in known)
        duties = [_task(state, rest, in_sight, duty, state.now) for duty in seen]
    duties = [_as_known_to(state, user, each) for each in duties]
    if user.is_gm:
        entry = entry | {"choices": site_choices(rest.rules)}
    return entry | {"members": members, "tasks": duties}


def _as_known_to(state: State, user: User, task: RestTask) -> RestTask:
    planner = task["planned"]
    if planner is None or not knows_of(state, user, planner["character"]):
        return task | {"planned": None}
    aids = planner["aids"]
    if aids.helper and not knows_of(state, user, aids.helper):
        return task | {"planned": planner | {"aids": aids.but(helper=None), "helper_name": None}}
    return task


@shared
def _for_anyone(state: State, rest: Rest) -> RestView:
    living, now = living_party(state, rest), state.now
    members = [_member(state, rest, rester, now) for rester in party(state, rest).values()]
    return {
        "id": rest.id,
        "kind": rest.kind,
        "site": rest.site,
        "site_name": site_name(rest),
        **_span(rest, members, rest.started_at, now),
        "camp": camping.describe(rest.camp.quality, rest.rules.camping) if rest.camp else None,
        "benefit": rest.benefit.text if rest.benefit else None,
        "benefits": list(benefits(state, rest)),
        "place": place_of(rest),
        "choices": None,
        "advance_blocked": why_not(require_time_left, state, rest),
        "members": members,
        "tasks": [_task(state, rest, living, duty, now) for duty in tasks.duties(rest)],
    }


def _span(rest: Rest, members: list[RestMember], start: Seconds, now: int) -> RestSpan:
    last_end = max(member["full_ends_at"] for member in members)
    return {
        "started_at": start,
        "ends_at": max(member["ends_at"] for member in members),
        "full_ends_at": last_end,
        "days": _days(rest, start, last_end, now),
    }


def _days(rest: Rest, start: Seconds, end: Seconds, now: int) -> list[RestDay]:
    return [
        {
            "starts_at": max(rest.day_starts_at(day), start),
            "ends_at": min(rest.day_starts_at(day + 1), end),
            "today": day == rest.day(now),
        }
        for day in range(rest.day(start), rest.day(end - 1) + 1)
    ]


def _member(state: State, rest: Rest, rester: Rester, now: int) -> RestMember:
    character, end = find_character(state, rester.id), ends_at(rest, rester)
    cost = penalty(rest, rester, now)
    gives = (
        "short" if counts_as_short(rest, rester, now) and not character.sheet.dead else "nothing"
    )
    return {
        "character": rester.id,
        "name": character.name,
        "mine": False,
        "began_at": began_at(rest, rester),
        "ends_at": end,
        "full_ends_at": full_end(rest, rester),
        "remaining": 0 if rester.ready else max(0, end - now),
        "ready": rester.ready,
        "penalty": cost.value if cost else 0,
        "shortened_by": rester.shortened_by,
        "disturbed": is_asked(state, rester),
        "in_combat": disturbance_of(state, rester) is not None,
        "yet_to_camp": rester.id in rest.yet_to_camp and not character.sheet.dead,
        "if_interrupted": text(f"rest.if_interrupted.{gives}"),
    }


def _task(state: State, rest: Rest, resters: tasks.Party, duty: Duty, now: int) -> RestTask:
    plan = next((plan for plan in rest.plans if plan.duty == duty), None)
    return {
        "task": duty.task,
        "patient": duty.patient,
        "dc": rest.rules.tasks[duty.task].dc,
        "blocked": why_not(tasks.require_open, rest, resters, duty, now),
        "settled": tasks.next_chance(rest, resters, duty, now) is None,
        "planned": _planner(state, plan) if plan and is_living(state, plan.character) else None,
    }


def _planner(state: State, plan: Plan) -> RestPlanner:
    helper = plan.aids.helper if is_conscious(state, plan.aids.helper or "") else None
    return {
        "character": plan.character,
        "name": name_of(state, plan.character),
        "aids": plan.aids.but(helper=helper),
        "helper_name": helper and name_of(state, helper),
    }
