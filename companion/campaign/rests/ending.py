"""A rest's time running out, and a character leaving it."""

from collections.abc import Iterator
from functools import partial

from companion.campaign.engine import outbox
from companion.campaign.engine.schedule import Due, falls_due
from companion.campaign.engine.signals import (
    Signal,
    calendar_shifted,
    character_removed,
    outcomes_undone,
)
from companion.campaign.engine.turn import Turn
from companion.campaign.gains import gains_report
from companion.campaign.rests.party import end_times, name_of, names, party, rest_of
from companion.campaign.roster import find_character
from companion.rules.dice import Roll
from companion.rules.fields import Seconds
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.rests import aftermath, havens, long_rest
from companion.rules.rests.inns import Boon
from companion.rules.rests.rest import LastLongRest, Rest, Rester, ends_at
from companion.rules.rests.terms import Kind
from companion.rules.sheet_change import SheetChange
from companion.rules.text import text

rest_earned: Signal[[Turn, str, Kind]] = Signal()
"""A character has rested long enough for a rest of this kind."""


@falls_due
def rests_ending(turn: Turn) -> Iterator[Due]:
    for rest in turn.all(Rest).values():
        ends = [ends_at(rest, each) for each in party(turn, rest).values() if not each.ready]
        if ends:
            yield Due(min(ends), partial(end_whoever_is_due, turn, rest))


def end_whoever_is_due(turn: Turn, rest: Rest) -> dict[str, Seconds]:
    """End the rest for those whose time is up. Return everyone's end, which for those is now."""
    ends = end_times(turn, rest)
    due = [r for key, r in party(turn, rest).items() if not r.ready and ends[key] <= turn.now]
    if due:
        turn.group = turn.group or rest.id
        if rest.kind == "short":
            earn_short_rest(turn, due)
        else:
            for rester in due:
                _complete_long_rest(turn, rest, rester.id)
    return ends | {rester.id: turn.now for rester in due}


def earn_short_rest(turn: Turn, resters: list[Rester]) -> None:
    turn.put(*(rester.but(ready_at=turn.now, disturbed=False) for rester in resters))
    turn.tell(Report(text=text("rest.ready", names=names(turn, (each.id for each in resters)))))
    for rester in resters:
        rest_earned.send(turn, rester.id, "short")


def conclude(
    turn: Turn, rest: Rest, kind: Kind, change: SheetChange, rolls: tuple[Roll, ...]
) -> None:
    """Give a character the rest's recovery, then what the place gives or takes, and let them go."""
    character = find_character(turn, change.character)
    rested = change.applied_to(character.sheet)
    change = change.then(aftermath.inn_gift(rest, character.id, rested))
    change = change.then(aftermath.camp_toll(rest, character.id, rested))
    headline = text(f"rest.finished.{kind}", name=character.name)
    turn.tell(gains_report(headline, character, change, rolls))
    outbox.emit(turn, change)
    if boon := aftermath.inn_boon(rest, character.id):
        turn.put(boon)
    if character.sheet.unhandled:
        left = text("rest.left_alone", name=character.name, features=character.sheet.unhandled)
        turn.tell(Report(text=left, character=character.id, audience=Audience()))
    leave(turn, character.id)


def leave(turn: Turn, character: str) -> None:
    """Take a character out of their rest, which ends when its last member leaves."""
    if resting := rest_of(turn, character):
        rest = resting[0].without(character)
        turn.remove(Rester, character)
        if rest.members:
            turn.put(rest)
        else:
            turn.remove(Rest, rest.id)


def _complete_long_rest(turn: Turn, rest: Rest, key: str) -> None:
    character = find_character(turn, key)
    turn.remove(Boon, key)
    turn.put(LastLongRest(id=key, ended_at=turn.now))
    recovery, rolls = long_rest.recover(rest, key, character.sheet, turn.dice)
    strain = havens.strain(rest, key, character.sheet, rested=turn.now - rest.started_at)
    conclude(turn, rest, "long", recovery.then(strain), rolls)
    rest_earned.send(turn, key, "long")


@outcomes_undone.connect
def _refuse_overdue(turn: Turn) -> None:
    """A rest that is put back after its end would stand there, neither running nor complete."""
    if not turn.rules.subjects.rests:
        return  # every rest waits, and is caught up once rests are switched on again
    for rest in turn.all(Rest).values():
        for key, rester in party(turn, rest).items():
            restored = (Rest, rest.id) in turn.changes or (Rester, key) in turn.changes
            if restored and not rester.ready and ends_at(rest, rester) <= turn.now:
                raise Refusal("rest.would_be_over", name=name_of(turn, key))


@character_removed.connect
def _forget(turn: Turn, character: str) -> None:
    leave(turn, character)
    turn.rely_on_absence(Rester, character)  # so that no undo brings their rest back


@calendar_shifted.connect
def _keep_pace(turn: Turn, shift: int) -> None:
    turn.put(*[rest.but(started_at=rest.started_at + shift) for rest in turn.all(Rest).values()])
    turn.put(*[r.but(ended_at=r.ended_at + shift) for r in turn.all(LastLongRest).values()])
    for rester in list(turn.all(Rester).values()):
        if rester.ready_at is not None:
            turn.put(rester.but(ready_at=rester.ready_at + shift))
