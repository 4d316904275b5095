"""A rest's time running out, and a character leaving it."""

from collections.abc import Iterator
from functools import partial

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.events.schedule import Due, Priority, falls_due
from companion.campaign.engine.events.signals import (
    Signal,
    calendar_shifted,
    character_removed,
    house_rules_adopted,
    outcomes_undone,
)
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE
from companion.campaign.party.gains import gains_report
from companion.campaign.party.meals import is_starving
from companion.campaign.party.roster import Character, find_character, is_living, knows_of
from companion.campaign.rests.camp import roll_for_camp
from companion.campaign.rests.eating import eat_last_meals, eaten
from companion.campaign.rests.followers import rest_followers
from companion.campaign.rests.party import (
    dice_of,
    end_times,
    member,
    name_of,
    names,
    party,
)
from companion.campaign.rests.sites import skill_benefit
from companion.rules.dice import Roll
from companion.rules.fields import Seconds
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.rests import aftermath, havens, long_rest
from companion.rules.rests.features.benefits import best_song
from companion.rules.rests.features.reminders import reminders
from companion.rules.rests.inns import Boon
from companion.rules.rests.rest import LastLongRest, Rest, Rester, ends_at
from companion.rules.rests.settings import Kind
from companion.rules.sheet_change import SheetChange
from companion.rules.text import Text, text

rest_earned: Signal[[Transaction, str, Kind]] = Signal()
"""A character has rested long enough for a rest of this kind."""


@falls_due
def rests_ending(tx: Transaction) -> Iterator[Due]:
    for rest in tx.all(Rest).values():
        if not all(is_living(tx, key) for key in rest.members):
            yield Due(tx.now, partial(release_the_dead, tx, rest), Priority.FIRST)
        ends = [ends_at(rest, each) for each in party(tx, rest).values() if not each.ready]
        if ends:
            yield Due(min(ends), partial(end_whoever_is_due, tx, rest))


def release_the_dead(tx: Transaction, rest: Rest) -> list[str]:
    """They leave as the rest moves on, and not as the sheet arrives, so a slip costs nothing."""
    dead = [key for key in party(tx, rest) if not is_living(tx, key)]
    for key in dead:
        tx.group = tx.group or rest.id
        tx.tell(left_out_as_dead(tx, key))
        leave_unrested(tx, key)
    return dead


def left_out_as_dead(tx: Transaction, key: str) -> Report:
    character = find_character(tx, key)
    said = text("rest.dead", name=character.name)
    return Report(text=said, character=key, audience=character.audience)


def end_whoever_is_due(tx: Transaction, rest: Rest) -> dict[str, Seconds]:
    """End the rest for those whose time is up. Return everyone's end, which for those is now."""
    if release_the_dead(tx, rest):
        rest = tx.get(Rest, rest.id) or rest
    ends = end_times(tx, rest)
    due = [r for key, r in party(tx, rest).items() if not r.ready and ends[key] <= tx.now]
    if due:
        tx.group = tx.group or rest.id
        rest = roll_for_camp(tx, rest, rest.members)
        if rest.kind == "short":
            earn_short_rest(tx, rest, due)
        else:
            for rester in eat_last_meals(tx, rest, due):
                _complete_long_rest(tx, rest, rester)
    return ends | {rester.id: tx.now for rester in due}


def earn_short_rest(tx: Transaction, rest: Rest, resters: list[Rester]) -> None:
    sheets = {key: find_character(tx, key).sheet for key in rest.members}
    in_sight = {key: sheet for key, sheet in sheets.items() if knows_of(tx, ANYONE, key)}
    # A hidden bard would be given away by singing for the others.
    open_song, any_song = (best_song(s, rest.rules.features) for s in (in_sight, sheets))
    for rester in resters:
        tx.put(rester.but(ready_at=tx.now, song=open_song if rester.id in in_sight else any_song))
    ready = text("rest.ready", names=names(tx, (each.id for each in resters)))
    tx.tell(Report(text=ready).log_only())
    for rester in resters:
        rest_earned.send(tx, rester.id, "short")


def conclude(
    tx: Transaction, rest: Rest, kind: Kind, change: SheetChange, rolls: tuple[Roll, ...]
) -> None:
    """Give a character the rest's recovery, then what the place gives or takes, and let them go."""
    character = find_character(tx, change.character)
    rester = member(tx, rest, character.id)
    change = aftermath.as_a_rest(change, rest, kind)
    change = aftermath.with_gift_and_toll(rest, change, character.sheet)
    headline = text(f"rest.finished.{kind}", name=character.name)
    report = gains_report(headline, character, change, rolls)
    details = [*_healed_by_hit_dice(rester), *report.details, *eaten(rester)]
    if (boon := aftermath.inn_boon(rest, character.id)) and boon.skill in tx.rules.skills:
        earlier = tx.get(Boon, character.id)
        if earlier and earlier.skill != boon.skill and (lost := tx.rules.skills.get(earlier.skill)):
            details.append(text("gain.skill_bonus_lost", skill=lost.name))
        tx.put(boon)
        details.append(skill_benefit(tx, boon.skill, boon.bonus))
    if kind == "long":  # a short rest's reminders are in its prompt
        details += reminders(character.sheet, kind)
    tx.tell(report.but(details=tuple(details), summary_of=rest.id))
    outbox.emit(tx, change)
    if character.sheet.unhandled:
        left = text("rest.left_alone", name=character.name, features=character.sheet.unhandled)
        tx.tell(Report(text=left, character=character.id, audience=Audience()))
    rest_followers(tx, rester, kind)
    leave(tx, character.id)


def _healed_by_hit_dice(rester: Rester) -> Iterator[Text]:
    if rester.spent:
        yield text("gain.hp_from_hit_dice", amount=sum(die.healed for die in rester.spent))


def leave_unrested(tx: Transaction, character: str) -> None:
    """They gain nothing, though the NPCs and mounts may have rested for longer."""
    if rester := tx.get(Rester, character):
        rest_followers(tx, rester, None)
    leave(tx, character)


def leave(tx: Transaction, character: str) -> None:
    """Take a character out of their rest, even while rests are off. It ends with its last one."""
    if (rester := tx.get(Rester, character)) and (rest := tx.get(Rest, rester.rest)):
        rest = rest.without(character)
        tx.remove(Rester, character)
        if rest.members:
            tx.put(rest)
            roll_for_camp(tx, rest, ())  # theirs may have been the last check that was awaited
        else:
            tx.remove(Rest, rest.id)


def _complete_long_rest(tx: Transaction, rest: Rest, rester: Rester) -> None:
    key = rester.id
    character = find_character(tx, key)
    tx.remove(Boon, key)
    tx.put(LastLongRest(id=key, ended_at=tx.now))
    recovery, rolls = long_rest.recover(rest, key, character.sheet, dice_of(tx, key))
    strain = havens.strain(rest, key, character.sheet, starving=is_starving(tx, character))
    conclude(tx, rest, "long", recovery.then(strain), rolls)
    rest_earned.send(tx, key, "long")


@house_rules_adopted.connect
@outcomes_undone.connect
def _release_the_removed(tx: Transaction) -> None:
    """Release 0.1.0 left in their rest anyone who was taken out of play while rests were off."""
    for key in sorted(tx.all(Rester).keys() - tx.all(Character).keys()):
        leave(tx, key)


@outcomes_undone.connect
def _refuse_overdue(tx: Transaction) -> None:
    """A rest that is put back after its end would stand there, neither running nor complete."""
    if not tx.rules.subjects.rests:
        return  # every rest waits, and is caught up once rests are switched on again
    for rest in tx.all(Rest).values():
        for key, rester in party(tx, rest).items():
            restored = (Rest, rest.id) in tx.changes or (Rester, key) in tx.changes
            if restored and not rester.ready and ends_at(rest, rester) <= tx.now:
                raise Refusal("rest.would_be_over", name=name_of(tx, key))


@character_removed.connect
def _forget(tx: Transaction, character: str) -> None:
    leave(tx, character)
    tx.rely_on_absence(Rester, character)  # so that no undo brings their rest back


@calendar_shifted.connect
def _keep_pace(tx: Transaction, shift: int) -> None:
    tx.put(*[rest.but(started_at=rest.started_at + shift) for rest in tx.all(Rest).values()])
    tx.put(*[r.but(ended_at=r.ended_at + shift) for r in tx.all(LastLongRest).values()])
    for rester in list(tx.all(Rester).values()):
        if rester.ready_at is not None:
            tx.put(rester.but(ready_at=rester.ready_at + shift))
