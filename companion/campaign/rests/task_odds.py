"""The odds of a rest's tasks. They take in every character, so an open tracker asks for them."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from typing_extensions import TypedDict

from companion.campaign.checks.rolling import find_ally
from companion.campaign.engine.pipeline.commands import anyone, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import Character, knows_of
from companion.campaign.rests.party import ForRest, knows_of_any, party_in_sight
from companion.campaign.rests.tasks import (
    planned_helper,
    require_conscious,
    require_hope,
    task_test,
)
from companion.rules.checks import tool_name
from companion.rules.fields import Id, within
from companion.rules.record import Record
from companion.rules.refusal import why_not
from companion.rules.rests import tasks
from companion.rules.rests.rest import Duty, Rest, TaskAids
from companion.rules.rests.settings import Task
from companion.rules.text import Text


class AidedTask(TaskAids, ForRest):
    task: Task
    patient: Id | None = None


class AskOdds(Record):
    aided: Annotated[tuple[AidedTask, ...], within("party_size", "tasks")] = ()
    """The tasks whose odds are wanted with a tool, a helper or a bonus die."""


class RestTaskOdds(TypedDict):
    task: Task
    patient: str | None
    odds: dict[str, float]
    """The chance of each of the sender's characters who may attempt it."""
    hopeless: dict[str, Text]
    """Why it cannot be planned, for each of them who cannot succeed."""


class RestOdds(TypedDict):
    rests: dict[str, list[RestTaskOdds]]
    """Each rest's tasks that are not `settled`."""
    tools: dict[str, dict[str, str]]
    """The names of the tools that each of the sender's characters can use, by key."""


@query("rest.odds", allow=anyone)
def odds(tx: Transaction, args: AskOdds) -> RestOdds:
    """Read the chances of the sender's characters at each task that can still be won."""
    # Odds would give a sheet away, so users get those of their own characters alone.
    everyone = (each for _, each in sorted(tx.all(Character).items()))
    own = [each for each in everyone if each.answers_to(tx.user) and not each.sheet.dead]
    aids = {(each.rest, each.task, each.patient): each.aids for each in args.aided}
    known = (each for each in tx.all(Rest).values() if knows_of_any(tx, tx.user, each.members))
    return {
        "rests": {rest.id: list(_odds(tx, rest, own, aids)) for rest in known},
        "tools": {
            each.id: {key: tool_name(key, each.sheet) for key in each.sheet.tools} for each in own
        },
    }


def _odds(
    tx: Transaction,
    rest: Rest,
    characters: list[Character],
    aids: Mapping[tuple[str, Task, str | None], TaskAids],
) -> Iterator[RestTaskOdds]:
    resters, unaided = party_in_sight(tx, rest, tx.user), TaskAids()
    known: dict[tuple[Task, str, TaskAids], tuple[float, Text | None]] = {}
    for duty in tasks.duties(rest):
        if tasks.next_chance(rest, resters, duty, tx.now) is None:
            continue
        if duty.patient and not knows_of(tx, tx.user, duty.patient):
            continue
        row: RestTaskOdds = {"task": duty.task, "patient": duty.patient, "odds": {}, "hopeless": {}}
        wanted = aids.get((rest.id, duty.task, duty.patient), unaided)
        for each in characters:
            if not tasks.may_do(duty, each.id):
                continue
            usable, kept = wanted, planned_helper(rest, duty, each.id)
            if wanted.helper and why_not(find_ally, tx, wanted.helper, each, kept):
                usable = wanted.but(helper=None)
            if (key := (duty.task, each.id, usable)) not in known:  # alike for every patient
                known[key] = _prospect(tx, rest, duty, each, usable)
            row["odds"][each.id], hopeless = known[key]
            if hopeless:
                row["hopeless"][each.id] = hopeless
        yield row


def _prospect(
    tx: Transaction, rest: Rest, duty: Duty, character: Character, aids: TaskAids
) -> tuple[float, Text | None]:
    if unable := why_not(require_conscious, tx, character.id, aids.helper):
        return 0, unable
    chance = float(task_test(tx, rest, duty.task, character.id, aids).chance())
    return chance, None if chance else why_not(require_hope, tx, rest, duty, character.id, aids)
