"""Study: downtime that runs on the game clock, and is paid for from the purse."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.checks.rolling import confide, find_ally
from companion.campaign.clock.world_time import WorldTime
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.schedule import Due, falls_due_for
from companion.campaign.engine.events.signals import (
    calendar_shifted,
    character_removed,
    time_passed,
)
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.languages.linguists import find_linguist, store
from companion.campaign.languages.renaming import key_now
from companion.campaign.languages.telling import tell_owners
from companion.campaign.party.purse import pay_out
from companion.campaign.party.roster import (
    Character,
    ForCharacter,
    find_character,
    find_living,
    is_living,
    owner,
)
from companion.rules.clock import Clock
from companion.rules.languages.standing import is_fluent
from companion.rules.languages.study import Ally, Study, days_for_a_point
from companion.rules.money import price
from companion.rules.names import same_name
from companion.rules.refusal import Refusal
from companion.rules.text import text


class BeginStudy(ForCharacter):
    points: Annotated[int, Field(ge=1, le=25)] = 1
    ally: Ally | None = None


def _owner_unless_taught_by_ally(tx: Transaction, args: BeginStudy) -> None:
    """The character's owner may send it, but only a GM may name an `ally`."""
    (gm_only if args.ally else owner)(tx, args)


class StudyBegun(TypedDict):
    days: int
    """The days that each point takes."""
    fee: int
    """Copper pieces a day."""


@command("language.study", allow=_owner_unless_taught_by_ally, sets=True)
def begin(tx: Transaction, args: BeginStudy) -> StudyBegun:
    """Study for some points. Days already studied toward the next are kept.

    What is left out stays as it was, if a study has begun. An `ally` of null hires a tutor.
    """
    rules, character = tx.rules.languages, find_living(tx, args.character)
    fee, tutor = rules.study.fee, None
    if args.ally:
        ally = find_ally(tx, args.ally.character, character)
        fee, tutor = args.ally.fee, ally.name
        if not is_fluent(find_linguist(tx, ally.id), args.ally.language, rules):
            raise Refusal(
                "language.ally_not_fluent", name=tutor, language=rules.name(args.ally.language)
            )
    study = Study(id=character.id, points=args.points, fee=fee, tutor=tutor, ally=args.ally)
    if begun := tx.get(Study, character.id):
        study = _carried_over(study, begun, args.model_fields_set, _latest(tx))
    _run(tx, study)
    fee = study.fee
    length = days_for_a_point(character.sheet, rules.study)
    news, free = "changed" if begun else "begun", "" if fee else "_free"
    tell_owners(tx, character.id, f"study.{news}{free}", days=length, fee=price(fee))
    if args.ally:
        tell_owners(tx, args.ally.character, f"study.teaches{free}", fee=price(fee))
    if begun and begun.ally and begun.ally.character != (study.ally and study.ally.character):
        _tell_tutor(tx, begun, "study.stops_teaching")
    elif begun and begun.stopped and not args.ally:
        _tell_tutor(tx, study, "study.pupil_resumes")
    return {"days": length, "fee": fee}


def _carried_over(study: Study, begun: Study, given: set[str], now: int) -> Study:
    if "points" not in given:
        study = study.but(points=begun.points)
    if "ally" not in given and begun.tutor:
        study = study.but(fee=begun.fee, tutor=begun.tutor, ally=begun.ally)
    return study.but(days=begun.days, day_left=begun.left_of_day(now))


@command("language.pause_study", allow=owner)
def pause(tx: Transaction, args: ForCharacter) -> None:
    """Stop studying for now, and lose nothing."""
    study = tx.get(Study, args.character)
    if study is None or study.stopped:
        raise Refusal("language.not_studying")
    _pause(tx, study, "study.paused")


def _pause(tx: Transaction, study: Study, why: str) -> None:
    tx.rely_on(tx.one(Clock))
    tx.put(study.paused(_latest(tx)))
    tell_owners(tx, study.id, why)
    _tell_tutor(tx, study, "study.pupil_stops")


def _tell_tutor(tx: Transaction, study: Study, news: str) -> None:
    if study.ally and tx.get(Character, study.ally.character):
        tell_owners(tx, study.ally.character, news)


@command("language.resume_study", allow=owner)
def resume(tx: Transaction, args: ForCharacter) -> None:
    """Go on with a study that was paused, or that ran out of money."""
    study = tx.get(Study, args.character)
    if study is None or not study.stopped:
        raise Refusal("language.no_study_stopped")
    _run(tx, study)
    tell_owners(tx, args.character, "study.resumed")
    _tell_tutor(tx, study, "study.pupil_resumes")


def require_able(state: State, study: Study) -> None:
    """Refuse a study that could not be run just now."""
    purse = find_living(state, study.id).sheet.copper
    if _has_lost_tutor(state, study):
        raise Refusal("language.tutor_gone")
    if purse < study.fee:
        raise Refusal("language.cannot_pay", fee=price(study.fee), purse=price(purse))


def as_shown(state: State, study: Study) -> Study:
    """One that will stop as soon as the clock moves is shown as stopped already."""
    study = on_present_terms(state, study)
    if study.stopped or (is_living(state, study.id) and not _has_lost_tutor(state, study)):
        return study
    return study.paused(_latest(state))


def on_present_terms(state: State, study: Study) -> Study:
    """With a hired tutor's fee as the rules have it now, or an ally's language under its key now.

    Version 0.1.0 kept only an ally's name. It is enough if just one other character has it.
    """
    if ally := study.ally:
        language = key_now(state, ally.language)
        return study if language == ally.language else study.but(ally=ally.but(language=language))
    if not study.tutor:
        fee = state.rules.languages.study.fee
        return study if fee == study.fee else study.but(fee=fee)
    others = (each for each in state.all(Character).values() if each.id != study.id)
    named = [each.id for each in others if same_name(each.snapshot.name, study.tutor)]
    if len(named) != 1:
        return study
    linguist, rules = find_linguist(state, named[0]), state.rules.languages
    taught = next((key for key in linguist.languages if is_fluent(linguist, key, rules)), None)
    if taught is None:
        return study
    return study.but(ally=Ally(character=named[0], language=taught, fee=study.fee))


def _run(tx: Transaction, study: Study) -> None:
    study = on_present_terms(tx, study)
    require_able(tx, study)
    tx.rely_on(tx.one(Clock))
    tx.put(study.running(_latest(tx), tx.one(WorldTime).calendar.day_seconds))


def _has_lost_tutor(state: State, study: Study) -> bool:
    if study.ally is None:
        return False
    tutor, language = study.ally.character, study.ally.language
    return not (
        is_living(state, tutor)
        and is_fluent(find_linguist(state, tutor), language, state.rules.languages)
    )


def _latest(state: State) -> int:
    """Hours that are lived again, after the clock is set back, are not studied again."""
    return state.one(Clock).reached


@falls_due_for(Study)
def day_of_study(tx: Transaction, study: Study) -> Iterator[Due]:
    study = on_present_terms(tx, study)
    if study.day_ends_at is None:
        return
    if not is_living(tx, study.id):
        yield Due(tx.now, partial(_pause, tx, study, "study.dead"))
    elif _has_lost_tutor(tx, study):
        yield Due(tx.now, partial(_pause, tx, study, "study.no_tutor"))
    else:
        yield Due(study.day_ends_at, partial(_end_day, tx, study))


class _Fees(Counter[tuple[str, str]]):
    """The copper that each character has "paid" or "received" in one advance of the clock."""


@time_passed.connect
def _tell_of_fees(tx: Transaction) -> None:
    for (key, way), copper in (+tx.take_tally(_Fees)).items():
        character = find_character(tx, key)
        said = text(f"language.study.{way}", name=character.name, fee=price(copper))
        confide(tx, character, said, notify="nobody")


def _end_day(tx: Transaction, study: Study) -> None:
    sheet = find_character(tx, study.id).sheet
    if sheet.copper >= study.fee:
        pay_out(tx, study.id, study.fee, to=study.ally.character if study.ally else None)
        fees = tx.tally(_Fees)
        fees[study.id, "paid"] += study.fee
        if study.ally:
            fees[study.ally.character, "received"] += study.fee
        study = study.but(days=study.days + 1)
    if study.days >= days_for_a_point(sheet, tx.rules.languages.study):
        store(tx, find_linguist(tx, study.id).gaining(1))
        tell_owners(tx, study.id, "study.earned", days=study.days)
        study = study.but(days=0, points=study.points - 1)

    if not study.points:
        tx.remove(Study, study.id)
        _tell_tutor(tx, study, "study.pupil_stops")
    elif find_character(tx, study.id).sheet.copper < study.fee:
        tx.put(study.out_of_money())
        tell_owners(tx, study.id, "study.no_money", fee=price(study.fee))
        _tell_tutor(tx, study, "study.pupil_stops")
    else:
        tx.put(study.running(tx.now, tx.one(WorldTime).calendar.day_seconds))


@calendar_shifted.connect
def _shift(tx: Transaction, seconds: int) -> None:
    for study in list(tx.all(Study).values()):
        if study.day_ends_at is not None:
            tx.put(study.but(day_ends_at=study.day_ends_at + seconds))


@character_removed.connect
def _drop(tx: Transaction, character: str) -> None:
    if (study := tx.get(Study, character)) and not study.stopped:
        _tell_tutor(tx, study, "study.pupil_stops")
    tx.remove(Study, character)
